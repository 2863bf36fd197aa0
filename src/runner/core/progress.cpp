#include <weft/runner/progress.hpp>

#include <algorithm>
#include <iostream>

#include <weft/runner/process.hpp>

namespace weft::runner {
namespace {

bool is_step(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789/", 1);
  return line.starts_with('[') && end < line.size() && line.substr(0, end).contains('/') &&
         line.substr(end).starts_with("] ");
}

bool is_chatter(std::string_view line) {
  constexpr std::string_view openings[] = {"ninja: no work to do",
                                           "ninja: build stopped: subcommand",
                                           "-- Configuring done",
                                           "-- Generating done",
                                           "-- Build files have been",
                                           "loading initial cache file",
                                           "Not searching for unused variables"};
  return std::ranges::any_of(openings, [&](auto opening) { return line.starts_with(opening); });
}

}  // namespace

Terminal Terminal::at(int descriptor) {
  const bool live = isatty(descriptor) == 1 && environment("TERM") != "dumb";
  const bool forced =
      !environment("CLICOLOR_FORCE").empty() && environment("CLICOLOR_FORCE") != "0";
  return {live, (live || forced) && environment("NO_COLOR").empty()};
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
