#include <weft/runner/progress.hpp>

#include <cstdlib>
#include <iostream>

#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool is_step(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789/", 1);
  return line.starts_with('[') && end < line.size() && line.substr(0, end).contains('/') &&
         line.substr(end).starts_with("] ");
}

bool is_chatter(std::string_view line) {
  return line == "ninja: no work to do." || line == "ninja: build stopped: subcommand failed.";
}

}  // namespace

Terminal Terminal::at(int descriptor) {
  const bool live = isatty(descriptor) == 1 && variable("TERM") != "dumb";
  const bool forced = !variable("CLICOLOR_FORCE").empty() && variable("CLICOLOR_FORCE") != "0";
  return {live, (live || forced) && variable("NO_COLOR").empty()};
}

void redraw(std::ostream& out, std::string_view lines, std::string_view status) {
  out << "\r\x1b[K" << lines;
  // Wrapping is off for the status, so that one erasure removes it at any width.
  if (!status.empty()) out << "\x1b[?7l" << status << "\x1b[?7h";
}

Progress::Progress() : Progress(std::cerr, Terminal::at(STDERR_FILENO).live) {}

void Progress::add(std::string_view bytes, Clock::time_point now) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
    add_line(partial_line_.append(bytes, 0, end + 1), now);
    partial_line_.clear();
    bytes.remove_prefix(end + 1);
  }
  partial_line_ += bytes;
  if (partial_line_.size() > Excerpt::usual_size) add("\n", now);
}

void Progress::add_line(std::string_view line, Clock::time_point now) {
  const std::string plain = one_line(line.substr(0, line.size() - 1));
  // After this heading Ninja repeats the whole command, which would bury the error.
  const bool is_heading = plain.starts_with("FAILED: ");
  if (std::exchange(command_follows_, is_heading) || is_heading || is_chatter(plain)) return;
  if (!is_step(plain)) {
    print(line);
  } else if (live_) {
    status_ = plain;
    print("");
  } else if (now >= next_step_) {
    if (next_step_ != Clock::time_point()) print(line);
    next_step_ = now + std::chrono::seconds(1);
  }
}

void Progress::print(std::string_view lines) {
  if (live_) {
    redraw(out_, lines, status_);
  } else {
    out_ << lines;
  }
  out_.flush();
}

void Progress::finish() {
  if (!partial_line_.empty()) add("\n");
  if (!std::exchange(status_, {}).empty()) print("");
  command_follows_ = false;
  next_step_ = {};
}

}  // namespace weft::runner
