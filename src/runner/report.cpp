#include <weft/runner/report.hpp>

#include <ostream>
#include <ranges>

namespace weft::runner {

std::string located(std::string_view path, int line, int column, std::string_view message) {
  std::string text(path);
  if (line > 0) text += ':' + std::to_string(line) + ':' + std::to_string(column);
  return text.append(": ").append(message);
}

void Report::add(const Verdict& verdict) {
  ++(verdict.passed ? passed_ : failed_);
  out_ << (verdict.passed ? "PASS " : "FAIL ") << verdict.id;
  if (!verdict.title.empty()) out_ << "  ";
  for (const char byte : verdict.title) out_ << (byte == '\n' ? ' ' : byte);
  out_ << '\n';
  for (const std::string& note : verdict.notes) {
    for (const auto line : std::views::split(note, '\n')) {
      if (!line.empty()) out_ << "  " << std::string_view(line) << '\n';
    }
  }
  out_.flush();
}

bool Report::finish() {
  out_ << passed_ << " passed, " << failed_ << " failed\n";
  return failed_ == 0;
}

}  // namespace weft::runner
