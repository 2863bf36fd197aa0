#include <weft/system/native_port.hpp>

#include <poll.h>

#include <algorithm>
#include <optional>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/services/demand.hpp>
#include <weft/services/history.hpp>
#include <weft/services/url.hpp>
#include <weft/system/assets.hpp>

#include "files.hpp"
#include "http.hpp"
#include "locale.hpp"
#include "network.hpp"
#include "refusal.hpp"
#include "scheme.hpp"
#include "storage.hpp"

namespace weft::system {
namespace {

using detail::is_demanded;
using detail::Service;
using std::chrono::milliseconds;

template <class T>
T& on_first_use(std::optional<T>& service, auto&... arguments) {
  return service ? *service : service.emplace(arguments...);
}

Refusal unavailable(port::Operation operation) {
  return {Kind::unavailable, concat(operation, " needs a window or a page")};
}

/// Unlike an app's own addresses, a link's may be relative, as in "../posts".
std::optional<Location> destination(const Location& here, std::string_view link) {
  if (link.empty()) return here;
  if (link.find_first_of("/?#") == 0) return here.resolve(link);
  return here.resolve(concat(here.path.substr(0, here.path.rfind('/') + 1), link));
}

}  // namespace

/// Hands each request to its service.
class NativePort::Services {
 public:
  explicit Services(Options options) : timers(loop, options.clock), app_(std::move(options.app)) {}
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services() { requests.close_all(); }

  void start(port::Operation operation, const Request& request) {
    if (operation == port::timer_after)
      return timers.after(request, milliseconds(request->number(0)));
    if (operation == port::timer_every)
      return timers.every(request, milliseconds(request->number(0)));
    if (is_demanded<Service::http>() && operation == port::http_send &&
        !is_asset(request->fields.at(1)))
      return on_first_use(http_).send(request);
    if (operation == port::work_run) return start_work(request);
    if (operation == port::location_watch) return location_watches_.add(request);
    if (operation == port::page_watch_online) return on_first_use(network_, loop).watch(request);
    if (is_demanded<Service::storage>() && operation == port::storage_watch) {
      // No other process can change session storage.
      if (request->fields.at(0) == "local") local().watch(request);
      return;
    }
    // A request for an asset is answered from a file.
    const bool uses_files = is_demanded<Service::files>() || is_demanded<Service::http>();
    if (!uses_files || !files_.start(operation, request)) throw unavailable(operation);
  }

  port::Answer call(port::Operation operation, port::Fields fields) {
    if (operation == port::timer_now) {
      return {concat(std::chrono::system_clock::now().time_since_epoch() / milliseconds(1))};
    }
    if (operation == port::page_online) return {concat(on_first_use(network_, loop).online())};
    if (operation.starts_with("weft/locale/")) return call_locale(operation, fields);
    if (operation.starts_with("weft/location/")) return call_history(operation, fields);
    if (is_demanded<Service::storage>() && operation.starts_with("weft/storage/")) {
      return fields[0] == "local" ? call_storage(local(), operation, fields)
                                  : call_storage(session_, operation, fields);
    }
    throw unavailable(operation);
  }

  void follow_link(std::string_view url) {
    const std::string scheme = scheme_of(url);
    if (scheme == "http" || scheme == "https" || scheme == "mailto" || is_asset(url))
      return launcher_.open_url(std::string(url));

    const Location here = Location().resolve(history_.current()).value_or(Location());
    const std::optional<Location> there = scheme.empty() ? destination(here, url) : std::nullopt;
    if (!there) return warn({"bad-link: ", url, " is not within the app, http, https or mailto"});
    if (there == here) return;
    history_.push(there->address());
    location_watches_.tell({history_.current()});
  }

  Loop loop;
  Requests requests{loop};
  Timers timers;

 private:
  LocalStorage& local() { return on_first_use(local_, loop, app_); }

  static port::Answer call_storage(auto& area, port::Operation operation, port::Fields fields) {
    if (operation == port::storage_get) {
      const StorageArea::Value value = area.get(fields[1]);
      return value ? fields_of(*value) : port::Answer();
    }
    area.put(fields[1], operation == port::storage_set ? fields[2] : StorageArea::Value());
    return {};
  }

  port::Answer call_history(port::Operation operation, port::Fields fields) {
    if (operation == port::location_get) return {history_.current()};
    if (operation == port::location_base) return {""};
    if (operation == port::location_push) history_.push(std::string(fields[0]));
    if (operation == port::location_replace) history_.replace(std::string(fields[0]));
    if (operation == port::location_go) {
      // As in a browser, the move comes in a later turn.
      loop.post([this, steps = fields[0] == "-1" ? -1 : 1] {
        if (history_.go(steps)) location_watches_.tell({history_.current()});
      });
    }
    return {};
  }

  void start_work(const Request& request) {
    workers_.run([request] {
      if (request->stop_requested()) return;
      const std::vector<std::string_view> fields(request->fields.begin(), request->fields.end());
      port::perform_work(fields, *request);
    });
  }

  const std::string app_;
  port::MemoryHistory history_;
  Watches location_watches_;
  Launcher launcher_{loop, timers};
  std::optional<Network> network_;
  StorageArea session_;
  std::optional<LocalStorage> local_;
  // These have threads, which must end before what they reply through.
  std::optional<Http> http_;
  Pool workers_{std::clamp(std::thread::hardware_concurrency(), 2U, 8U)};
  Files files_{loop, launcher_};
};

NativePort::NativePort(Options options)
    : services_(std::make_unique<Services>(std::move(options))) {}

NativePort::~NativePort() = default;

int NativePort::descriptor() const { return services_->loop.descriptor(); }

void NativePort::dispatch() {
  services_->loop.run_watchers();
  services_->timers.fire();
  services_->loop.run_jobs();
}

void NativePort::run_until(FunctionRef<bool()> finished) {
  while (!finished()) {
    pollfd ready{.fd = descriptor(), .events = POLLIN};
    checked(TEMP_FAILURE_RETRY(poll(&ready, 1, -1)), "poll");
    dispatch();
  }
}

void NativePort::follow_link(std::string_view url) { services_->follow_link(url); }

void NativePort::start(port::RequestId id, const port::Request& request) {
  const Request opened = services_->requests.open(id, request.fields);
  opened->guard([&] { services_->start(request.operation, opened); });
}

void NativePort::cancel(port::RequestId id) noexcept { services_->requests.close(id); }

port::Reply NativePort::call(const port::Request& request) {
  try {
    return {.fields = services_->call(request.operation, request.fields)};
  } catch (...) {
    return caught_failure();
  }
}

}  // namespace weft::system
