#include "tab.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>

#include "base64.hpp"
#include "site.hpp"

namespace weft::drivers {
namespace {

constexpr std::string_view agent_script =
#include "agent.inc"
    ;

/// Where agent/port.js posts what must be answered at once.
constexpr std::string_view port_path = "/.weft-port";
constexpr std::string_view diagnostic_prefix = "weft: ";

const std::string whole_browser;

/// A spec's text need not be valid UTF-8.
std::string serialise(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The text of the protocol's `RemoteObject`.
std::string describe(const Json& object) {
  const Json value = object.value("value", Json());
  if (value.is_string()) return value;
  return object.value("description", object.contains("value") ? value.dump() : "undefined");
}

std::string describe_thrown(const Json& details) {
  return details.contains("exception") ? describe(details["exception"]) : details.value("text", "");
}

std::string body_of(const Json& request) {
  std::string body;
  for (const Json& entry : request.at("postDataEntries")) {
    body += from_base64(entry.at("bytes").get_ref<const std::string&>());
  }
  return body;
}

}  // namespace

Json encode(port::RequestId id) { return std::to_string(std::to_underlying(id)); }

Json encode(const port::Reply& reply) {
  constexpr std::string_view kinds[] = {"done", "failed", "more"};
  Json fields = Json::array();
  for (const std::string& field : reply.fields) fields.push_back(to_base64(field));
  return {{"kind", kinds[std::to_underlying(reply.kind)]}, {"fields", fields}};
}

Tab::Tab(const WebOptions& options) : options_(options), browser_(options.scratch) {
  // These two are for the whole browser, so that they hold for Workers and new windows too.
  command("Fetch.enable");
  command("Target.setDiscoverTargets", {{"discover", true}});
  // A context of its own keeps what is stored in memory.
  const Json context = command("Target.createBrowserContext").at("browserContextId");
  command("Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", context}});
  const Json target =
      command("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", context}});
  session_ =
      command("Target.attachToTarget", {{"targetId", target.at("targetId")}, {"flatten", true}})
          .at("sessionId");

  for (const std::string domain : {"Page", "Runtime", "Inspector", "Accessibility"}) {
    command(domain + ".enable");
  }
  command("Page.setInterceptFileChooserDialog", {{"enabled", true}});
  command("Page.addScriptToEvaluateOnNewDocument", {{"source", agent_script}});
  command("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
}

void Tab::resize(geometry::Size viewport) {
  if (std::exchange(viewport_, viewport) == viewport) return;
  command("Emulation.setDeviceMetricsOverride", {{"width", static_cast<int>(viewport.width)},
                                                 {"height", static_cast<int>(viewport.height)},
                                                 {"deviceScaleFactor", 1},
                                                 {"mobile", false}});
}

void Tab::emulate(const port::Preferences& preferences) {
  if (std::exchange(preferences_, preferences) == preferences) return;
  const auto feature = [](const char* name, bool wanted, const char* value) {
    return Json{{"name", name}, {"value", wanted ? value : ""}};
  };
  command(
      "Emulation.setEmulatedMedia",
      {{"features",
        Json::array({feature("prefers-color-scheme", preferences.dark, "dark"),
                     feature("prefers-contrast", preferences.high_contrast, "more"),
                     feature("prefers-reduced-motion", preferences.reduced_motion, "reduce")})}});
}

void Tab::open(const std::filesystem::path& site, port::Port& services) {
  // Under "localhost", a page is a secure context.
  origin_ = "http://spec-" + std::to_string(++pages_) + ".weft.localhost";
  site_ = site;
  services_ = &services;
  post("Network.clearBrowserCookies", Json::object(), session_);
  if (command("Page.navigate", {{"url", origin_ + '/'}}).contains("errorText")) {
    fail({"page-failed: cannot open ", (site / "index.html").native()});
  }
}

Json Tab::command(std::string_view method, Json parameters) {
  if (broken_) fail("browser-failed: the page has gone");
  Json answer = wait_for(post(method, std::move(parameters), session_));
  if (answer.contains("error")) {
    fail({"browser-failed: ", method, ": ", answer["error"].value("message", "")});
  }
  return std::move(answer.at("result"));
}

Json Tab::ask(std::string_view function, const Json& arguments) {
  const std::string call = "weftAgent(..." + serialise(Json::array({function, arguments})) + ")";
  const Json result = command("Runtime.evaluate", {{"expression", call}, {"awaitPromise", true}});
  if (result.contains("exceptionDetails")) {
    fail({"page-failed: ", describe_thrown(result["exceptionDetails"])});
  }
  Json answer = Json::parse(describe(result.at("result")));
  pass_to_services(answer.at("messages"));
  if (answer.contains("refusal")) {
    require_health();  // which may be the cause
    fail({answer["refusal"].get_ref<const std::string&>()});
  }
  return std::move(answer["value"]);
}

void Tab::require_health() {
  if (const auto fault = std::exchange(fault_, std::nullopt)) fail({*fault});
}

int Tab::post(std::string_view method, Json parameters, const std::string& session) {
  Json message = {{"id", ++last_id_}, {"method", method}, {"params", std::move(parameters)}};
  if (!session.empty()) message["sessionId"] = session;
  broken_ = true;  // unless this returns
  browser_.send(serialise(message));
  broken_ = false;
  return last_id_;
}

Json Tab::wait_for(int id) try {
  for (;;) {
    Json message = Json::parse(browser_.receive());
    if (message.value("id", 0) == id) return message;
    if (message.contains("method")) on_event(message["method"], message["params"]);
  }
} catch (...) {
  broken_ = true;
  throw;
}

void Tab::on_event(const std::string& method, const Json& parameters) {
  if (method == "Fetch.requestPaused") {
    serve(parameters);
  } else if (method == "Runtime.consoleAPICalled") {
    on_console(parameters);
  } else if (method == "Runtime.exceptionThrown") {
    note_fault("page-failed: uncaught " + describe_thrown(parameters.at("exceptionDetails")));
  } else if (method == "Runtime.executionContextsCleared") {
    fault_.reset();  // It was the last page's.
  } else if (method == "Page.javascriptDialogOpening") {
    const std::string type = parameters.at("type");
    const bool leaving = type == "beforeunload";
    if (!leaving) note_fault("page-failed: a spec cannot answer the page's " + type + "()");
    post("Page.handleJavaScriptDialog", {{"accept", leaving}}, session_);
  } else if (method == "Target.targetCreated") {
    const Json& target = parameters.at("targetInfo");
    if (target.at("type") == "page" && !session_.empty()) {
      post("Target.closeTarget", {{"targetId", target.at("targetId")}}, whole_browser);
    }
  } else if (method == "Inspector.targetCrashed" || method == "Inspector.detached") {
    fail("browser-failed: the page's process crashed");
  }
}

void Tab::on_console(const Json& entry) {
  if (!services_) return;
  std::string line;
  for (const Json& part : entry.at("args")) line += (line.empty() ? "" : " ") + describe(part);
  if (entry.at("type") == "error" && line.starts_with(diagnostic_prefix)) {
    note_fault("the app reported: " + line.substr(diagnostic_prefix.size()));
  } else {
    options_.print(line);
  }
}

void Tab::serve(const Json& paused) {
  const Json& id = paused.at("requestId");
  const Json& request = paused.at("request");
  const std::string url = request.at("url");
  if (!services_ || !url.starts_with(origin_ + '/')) {
    post("Fetch.failRequest", {{"requestId", id}, {"errorReason", "BlockedByClient"}},
         whole_browser);
    return;
  }

  const std::string_view path = std::string_view(url).substr(origin_.size());
  const std::optional<SiteFile> file =
      path == port_path
          ? SiteFile{"application/json", serialise(pass_to_services(Json::parse(body_of(request))))}
          : read_site_file(site_, path);
  const Json type = {{"name", "Content-Type"}, {"value", file ? file->media_type : "text/plain"}};
  post("Fetch.fulfillRequest",
       {{"requestId", id},
        {"responseCode", file ? 200 : 404},
        {"responseHeaders", Json::array({type})},
        {"body", file ? to_base64(file->bytes) : ""}},
       whole_browser);
}

/// Returns the reply to the last message, if that is a call.
Json Tab::pass_to_services(const Json& messages) {
  Json reply;
  if (!services_) return reply;
  for (const Json& message : messages) {
    const auto text = [&](const char* key) -> auto& {
      return message.at(key).get_ref<const std::string&>();
    };
    const port::RequestId id{std::stoull(text("id"))};
    if (text("verb") == "cancel") {
      services_->cancel(id);
      continue;
    }
    std::vector<std::string> fields = message.at("fields");
    std::ranges::transform(fields, fields.begin(), from_base64);
    const std::vector<std::string_view> views(fields.begin(), fields.end());
    const port::Request request{text("operation"), text("task"), views};
    if (text("verb") == "call") {
      reply = encode(services_->call(request));
    } else {
      services_->start(id, request);
    }
  }
  return reply;
}

void Tab::note_fault(std::string fault) {
  if (!fault_) fault_ = std::move(fault);
}

}  // namespace weft::drivers
