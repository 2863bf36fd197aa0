#include "terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include <weft/runner/text.hpp>

namespace weft::devserver {
namespace {

bool is_showing_progress = false;

void replace_progress(const std::string& text) {
  std::printf("%s%s", is_showing_progress ? "\r\033[K" : "", text.c_str());
  std::fflush(stdout);
}

}  // namespace

void say(std::string_view line) {
  replace_progress(runner::printable(line) + '\n');
  is_showing_progress = false;
}

void show_progress(std::string_view line) {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col < 2) return;
  // A line that wraps could not be erased.
  replace_progress(runner::printable(line.substr(0, size.ws_col - 1)));
  is_showing_progress = true;
}

}  // namespace weft::devserver
