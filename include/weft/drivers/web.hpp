#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include <weft/spec/driver.hpp>

namespace weft::drivers {

/// Runs sites in the `chromium` on PATH. One browser serves spec after spec, and is replaced if it
/// fails.
class WebDriver : public spec::Driver {
 public:
  /// The folder, with its index.html, that `start` opens from now on.
  virtual void use_site(std::filesystem::path folder) = 0;

  /// Writes a PNG of the page as the last spec left it. Returns false if there is no page to show.
  virtual bool save_screenshot(const std::filesystem::path& file) = 0;
};

struct WebOptions {
  /// An empty folder, for all that Chromium writes. Its path must leave room for a socket's.
  std::filesystem::path scratch;
  /// Takes each line that the page logs.
  std::function<void(std::string_view)> print;
};

std::unique_ptr<WebDriver> web(WebOptions options);

}  // namespace weft::drivers
