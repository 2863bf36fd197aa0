#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include <weft/drivers/web.hpp>
#include <weft/services/preferences.hpp>

#include "chromium.hpp"

namespace weft::drivers {

using Json = nlohmann::json;

/// One browser's one tab. While it waits for an answer, it serves the page its site and its
/// services, and notes what goes wrong there.
class Tab {
 public:
  explicit Tab(const WebOptions& options);

  /// Loads a site at an origin that no page has had, so that nothing stored is left for it.
  void open(const std::filesystem::path& site, port::Port& services);
  /// The page stays, but has no services.
  void disconnect() { services_ = nullptr; }

  void resize(geometry::Size viewport);
  void emulate(const port::Preferences& preferences);

  /// Sends a command of the DevTools protocol to the page, and waits for its result.
  Json command(std::string_view method, Json parameters = Json::object());

  /// Calls a function of agent/main.js, and waits for its promise.
  Json ask(std::string_view function, const Json& arguments = Json::array());

  /// Throws the first error or warning that the page has reported since this was last called.
  void require_health();

  /// Whether the page or the browser has died, after which every command fails.
  bool broken() const { return broken_; }

 private:
  int post(std::string_view method, Json parameters, const std::string& session);
  Json wait_for(int id);
  void on_event(const std::string& method, const Json& parameters);
  void on_console(const Json& entry);
  void serve(const Json& paused);
  Json pass_to_services(const Json& messages);
  void note_fault(std::string fault);

  const WebOptions& options_;
  Chromium browser_;
  int last_id_ = 0;
  std::string session_;
  bool broken_ = false;

  geometry::Size viewport_;
  port::Preferences preferences_;
  std::size_t pages_ = 0;
  std::string origin_;
  std::filesystem::path site_;
  port::Port* services_ = nullptr;
  std::optional<std::string> fault_;
};

/// As agent/port.js reads them.
Json encode(port::RequestId id);
Json encode(const port::Reply& reply);

}  // namespace weft::drivers
