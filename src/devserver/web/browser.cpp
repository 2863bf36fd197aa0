#include "browser.hpp"

#include <cstring>
#include <regex>
#include <sstream>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include <weft/base/media_type.hpp>

#include "../terminal.hpp"
#include "symbols.hpp"

namespace weft::devserver {
namespace {

constexpr int usual_port = 8000;
constexpr int ports_to_try = 100;
constexpr int fewest_steps_to_count = 10;
constexpr std::size_t most_frames = 200;

constexpr std::string_view client_folder = "/.weft/";
constexpr const char* client_script =
#include "client.inc"
    ;
constexpr const char* waiting_page = R"(<!doctype html><html lang="en"><title>weft dev</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">)";

/// Another name that leads here is a stranger's, who could then read the answers.
bool is_for_loopback(const httplib::Request& request) {
  static const std::regex names(R"((127\.0\.0\.1|\[::1\]|([-a-z0-9]+\.)*localhost)(:\d+)?)",
                                std::regex::icase);
  const std::string host = request.get_header_value("Host");
  return request.get_header_value_count("Host") == 1 && host.size() < 256 &&
         std::regex_match(host, names);
}

bool is_reading(const httplib::Request& request) {
  return request.method == "GET" || request.method == "HEAD";
}

void refuse(httplib::Response& response, int status, const std::string& reason) {
  response.status = status;
  response.set_content(reason + '\n', "text/plain; charset=utf-8");
}

void send_page(httplib::Response& response, const std::string& page, const std::string& build) {
  const std::string script = "<script src=\"" + std::string(client_folder) +
                             "client.js\" data-build=\"" + build + "\"></script>";
  response.set_content(with_first(page, script), media_type_of("index.html"));
}

void send_json(httplib::Response& response, const nlohmann::json& value) {
  response.set_content(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                       "application/json");
}

nlohmann::json json_of(const std::optional<Failure>& failure) {
  if (!failure) return nullptr;
  return {{"message", failure->message},
          {"place", failure->place},
          {"detail", failure->detail},
          {"log", failure->log}};
}

nlohmann::json json_of(const std::vector<std::vector<Frame>>& calls) {
  auto all = nlohmann::json::array();
  for (const std::vector<Frame>& frames : calls) {
    nlohmann::json& list = all.emplace_back(nlohmann::json::array());
    for (const Frame& frame : frames) {
      list.push_back({{"name", frame.function}, {"place", frame.place}, {"isOwn", frame.is_own}});
    }
  }
  return all;
}

std::vector<std::uint32_t> offsets_in(const std::string& text) {
  std::istringstream words(text);
  std::vector<std::uint32_t> offsets;
  for (std::uint32_t offset = 0; offsets.size() < most_frames && words >> offset;) {
    offsets.push_back(offset);
  }
  return offsets;
}

}  // namespace

Browser::Browser(const runner::Supervisor& supervisor, Path project, const Options& options)
    : supervisor_(supervisor),
      project_(std::move(project)),
      proxy_(options.proxy.empty() ? std::nullopt : std::optional(Proxy(options.proxy))),
      listener_(std::bind_front(&Browser::answer, this)),
      port_(listen(options.port)) {}

int Browser::listen(std::optional<int> wanted) {
  // The back end may not have started yet, and a request sent to its port would come back here.
  const int reserved = proxy_ ? proxy_->port() : -1;
  if (wanted == reserved) throw std::runtime_error("--port and --proxy must have different ports");
  for (int port = usual_port; !wanted && port < usual_port + ports_to_try; ++port) {
    if (port != reserved && listener_.start(port) > 0) return port;
  }
  const int port = listener_.start(wanted.value_or(0));
  if (port > 0) return port;
  const std::string cause = std::strerror(errno);
  throw std::runtime_error("cannot listen on port " + std::to_string(wanted.value_or(0)) + ": " +
                           cause);
}

std::shared_ptr<const Browser::State> Browser::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

void Browser::publish(State next) {
  const std::string address = "http://127.0.0.1:" + std::to_string(port_) + next.root();
  {
    const std::scoped_lock lock(mutex_);
    state_ = std::make_shared<State>(std::move(next));
  }
  tabs_.notify();
  if (std::exchange(announced_, address) != address) {
    say("Serving at " + address + " (Ctrl-C stops it)");
  }
}

void Browser::on_building(const workshop::App& app) {
  State next = *state();
  next.activity = State().activity;
  if (next.build.empty()) next.base_path = app.base_path;
  publish(std::move(next));
}

void Browser::on_step(int done, int total) {
  if (total < fewest_steps_to_count) return;
  State next = *state();
  next.activity = State().activity + ' ' + std::to_string(done) + " of " + std::to_string(total);
  publish(std::move(next));
}

void Browser::on_failed(const Failure& failure) {
  State next = *state();
  next.activity.clear();
  next.failure = failure;
  publish(std::move(next));
}

bool Browser::show(const workshop::App& app, bool /*compiled*/) {
  const auto last = state();
  State next{.site = Site(app.site, last->site), .activity = ""};
  // A page also reloads for a new server, whose back end may be new too.
  next.build = std::to_string(getpid()) + '-' + std::to_string(next.site.digest());
  next.base_path = app.base_path.empty() ? next.site.base_path() : app.base_path;
  const bool differs = next.build != last->build;
  publish(std::move(next));
  return differs;
}

Listener::Takeover Browser::answer(const httplib::Request& request, httplib::Response& response) {
  response.set_header("Cache-Control", "no-store");
  response.set_header("X-Content-Type-Options", "nosniff");
  if (!is_for_loopback(request)) {
    refuse(response, 403, "weft dev answers only to 127.0.0.1 and localhost");
  } else if (request.path.starts_with(client_folder)) {
    return answer_client(request, response);
  } else if (is_reading(request) && !request.has_header("Upgrade") &&
             answer_from_site(*state(), request, response)) {
    return {};
  } else if (proxy_) {
    return [this, is_upgrade = request.has_header("Upgrade")](Socket& socket,
                                                              std::string_view received) {
      proxy_->forward(socket, received, is_upgrade);
    };
  } else if (is_reading(request)) {
    refuse(response, 404, "The site has no such file");
  } else {
    response.set_header("Allow", "GET, HEAD");
    refuse(response, 405, "The site has only files. `weft dev --proxy URL` adds a back end");
  }
  return {};
}

bool Browser::answer_from_site(const State& now, const httplib::Request& request,
                               httplib::Response& response) {
  const std::string root = httplib::detail::decode_url(now.root(), false);
  if (!request.path.starts_with(root)) {
    if (request.path != "/" && request.path + '/' != root) return false;
    response.set_redirect(now.root());
    return true;
  }

  std::string name = request.path.substr(root.size());
  if (request.path.ends_with('/')) name += "index.html";
  const bool is_visit = request.get_header_value("Accept").contains("text/html");
  if (now.build.empty() && (is_visit || name == "index.html")) {
    send_page(response, waiting_page, now.build);
    return true;
  }
  if (!now.site.find(name) && is_visit && !now.base_path.empty()) name = "index.html";
  const std::string* file = now.site.find(name);
  if (!file) return false;
  // A page that the app fetches as data stays as it is.
  if (name == "index.html" || (is_visit && name.ends_with(".html"))) {
    send_page(response, *file, now.build);
  } else {
    response.set_content(*file, media_type_of(name));
  }
  return true;
}

Listener::Takeover Browser::answer_client(const httplib::Request& request,
                                          httplib::Response& response) {
  const std::string name = request.path.substr(client_folder.size());
  const std::string origin = request.get_header_value("Origin");
  const auto now = state();
  const std::string* module = now->site.find("app.wasm");
  if (!origin.empty() && !origin.ends_with("://" + request.get_header_value("Host"))) {
    refuse(response, 403, "This is for the site's own pages");
  } else if (name == "client.js") {
    response.set_content(client_script, media_type_of(name));
  } else if (name == "changes" && request.has_header("Sec-WebSocket-Key")) {
    return [this, key = request.get_header_value("Sec-WebSocket-Key")](
               Socket& socket, std::string_view /*received*/) { tabs_.admit(socket, key); };
  } else if (name == "state") {
    send_json(
        response,
        {{"build", now->build}, {"activity", now->activity}, {"failure", json_of(now->failure)}});
  } else if (name == "frames" && module && request.get_param_value("build") == now->build) {
    const auto offsets = offsets_in(request.get_param_value("offsets"));
    send_json(response, json_of(symbolise(supervisor_, *module, offsets, project_)));
  } else {
    refuse(response, 404, "weft dev has nothing of that name");
  }
  return {};
}

}  // namespace weft::devserver
