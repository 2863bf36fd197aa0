#include "web_host.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <string>

#include <weft/drivers/web.hpp>
#include <weft/spec/run.hpp>

namespace weft::cli {
namespace {

/// If the runner has gone, the next read says so.
void answer(const std::string& text) { send(STDIN_FILENO, text.data(), text.size(), MSG_NOSIGNAL); }

void print(std::string_view line) {
  std::string text(line);
  std::ranges::replace(text, '\0', ' ');
  answer(text + '\n');
}

bool read_path(std::string& path) { return !std::getline(std::cin, path, '\0').fail(); }

}  // namespace

int serve_web_specs(const std::filesystem::path& scratch) {
  const auto driver = drivers::web({.scratch = scratch, .print = print});
  for (std::string site, file, folder, name;
       read_path(site) && read_path(file) && read_path(folder) && read_path(name);) {
    driver->use_site(site);
    spec::Result result = spec::run_file(file, *driver, {.screenshots = folder});
    const std::string screenshot = std::filesystem::path(folder) / "failed" / name;
    std::error_code ignored;
    std::filesystem::remove(screenshot, ignored);  // An earlier run's would mislead.
    if (result.failure && driver->save_screenshot(screenshot)) {
      result.failure->message += "\n  screenshot: " + screenshot;
    }
    answer('\0' + to_json(result) + '\n');
  }
  return 0;
}

}  // namespace weft::cli
