#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include <weft/base/error.hpp>
#include <weft/spec/run.hpp>

#include "mismatch.hpp"
#include "world.hpp"

namespace weft::spec {

void follow_window_step(FakeBrowser& browser, Driver& driver, const Step& step) {
  if (step.verb == Verb::expect_window_closed) {
    const auto word = [](bool closed) { return closed ? "closed" : "open"; };
    if (browser.window_closed() == step.get<bool>(0)) return;
    throw Mismatch(std::string("the window is ") + word(browser.window_closed()),
                   {.expected = word(step.get<bool>(0)), .actual = word(browser.window_closed())});
  }

  const auto side = [&](std::size_t index) {
    return static_cast<double>(step.get<std::int64_t>(index));
  };
  switch (step.verb) {
    case Verb::resize: return driver.resize({.width = side(0), .height = side(1)});
    case Verb::request_window_close:
      require_open_window(browser);
      return browser.request_window_close();
    default: throw std::logic_error("the interpreter has no window action for this step");
  }
}

void require_open_window(const FakeBrowser& browser) {
  if (browser.window_closed()) throw Mismatch("the window has been closed", {});
}

bool save_png(Driver& driver, const std::string& path) {
  const std::optional<std::string> png = driver.png();
  if (!png) return false;
  std::error_code ignored;  // Opening the file gives the cause.
  create_directories(std::filesystem::path(path).parent_path(), ignored);
  std::FILE* file = std::fopen(path.c_str(), "wbe");
  const bool written = file && std::fwrite(png->data(), 1, png->size(), file) == png->size();
  if (!file || std::fclose(file) != 0 || !written) {
    fail({"not-saved: cannot write ", path, ": ", std::strerror(errno)});
  }
  return true;
}

}  // namespace weft::spec
