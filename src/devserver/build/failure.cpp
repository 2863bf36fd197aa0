#include "failure.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include <weft/runner/text.hpp>

namespace weft::devserver {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t most_detail_lines = 12;
constexpr std::string_view digits = "0123456789";

struct Place {
  Path file;
  std::string numbers;  ///< ":3:7"
};

/// The place that a line starts with.
std::optional<Place> place_in(std::string_view line, const Path& folder) {
  const std::size_t colon = line.find(':');
  if (colon == line.npos || line.find_first_of(digits, colon) != colon + 1) return std::nullopt;
  std::string_view numbers =
      line.substr(colon, line.find_first_not_of(":0123456789", colon) - colon);
  if (numbers.ends_with(':')) numbers.remove_suffix(1);
  return Place{resolved(folder / line.substr(0, colon)), std::string(numbers)};
}

bool is_indented(std::string_view line) { return line.empty() || line.starts_with(' '); }

/// The length of a line up to its error's message, or zero.
std::size_t error_prefix(std::string_view line) {
  if (is_indented(line) || line.contains(": warning: ") || line.contains(": note: ")) return 0;
  if (line.starts_with("error: ")) return line.find(' ') + 1;
  for (const std::string_view mark : {": error: ", ": fatal error: ", "CMake Error: "}) {
    if (line.contains(mark)) return line.find(mark) + mark.size();
  }
  // GNU ld does not call this an error.
  return line.contains(": undefined reference") ? line.find("undefined reference") : 0;
}

bool is_error(std::string_view line) {
  return line.starts_with("CMake Error") || error_prefix(line) != 0;
}

std::string joined(Lines lines) {
  std::string text;
  for (const std::string_view line : lines.first(std::min(lines.size(), most_detail_lines))) {
    text.append(line) += '\n';
  }
  return text.erase(text.find_last_not_of('\n') + 1);
}

Lines indented_start(Lines lines) {
  return {lines.begin(), std::ranges::find_if_not(lines, is_indented)};
}

/// "CMake Error at FILE:LINE (command):", then indented paragraphs.
void read_cmake_error(Lines lines, const Path& project, Failure& failure) {
  constexpr std::string_view opening = "CMake Error at ";
  if (lines[0].starts_with(opening)) {
    if (const auto place = place_in(lines[0].substr(opening.size()), project)) {
      failure.file = place->file;
      failure.place = shown(place->file, project) + place->numbers;
    }
  }
  Lines rest = indented_start(lines.subspan(1));
  for (; !rest.empty() && !rest[0].empty(); rest = rest.subspan(1)) {
    failure.message.append(failure.message.empty() ? "" : " ").append(runner::trimmed(rest[0]));
  }
  if (!rest.empty()) failure.detail = joined(rest.subspan(1));
}

/// "FILE:LINE:COLUMN: error: message", then the line of source, then notes of the same form.
void read_compiler_error(Lines lines, const Path& project, const Path& folder, Failure& failure) {
  failure.message = lines[0].substr(error_prefix(lines[0]));
  for (std::size_t at = 0; at < lines.size() && (at == 0 || !is_error(lines[at])); ++at) {
    const auto place = is_indented(lines[at]) ? std::nullopt : place_in(lines[at], folder);
    // An error in a library's template is most useful at the line that used the template.
    const bool is_own = place && is_within(place->file, project) &&
                        !is_within(place->file, project / "build") && exists(place->file);
    if (at > 0 && !is_own) continue;
    if (at == 0 && place) failure.file = place->file;
    if (place) failure.place = shown(place->file, project) + place->numbers;
    failure.detail = joined(indented_start(lines.subspan(at + 1)));
    if (is_own || !place) return;
  }
}

}  // namespace

Failure first_error(std::string log, const Path& project, const Path& folder) {
  Failure failure;
  const std::vector<std::string_view> all = runner::lines_of(log);
  const Lines lines(std::ranges::find_if(all, is_error), all.end());
  if (lines.empty()) {
    failure.message = runner::last_line(log);
  } else if (error_prefix(lines[0]) == 0) {
    read_cmake_error(lines, project, failure);
  } else {
    read_compiler_error(lines, project, folder, failure);
  }
  if (failure.message.empty()) failure.message = "A step of the build failed, and did not say why";
  failure.log = std::move(log);
  return failure;
}

}  // namespace weft::devserver
