#include "console.hpp"

#include <cstdlib>
#include <ostream>
#include <utility>

#include <weft/runner/progress.hpp>

namespace weft::runner {
namespace {

struct Badge {
  std::string_view word, colour;
};

constexpr std::string_view red = "\x1b[1;31m", green = "\x1b[32m", yellow = "\x1b[33m";

Badge badge_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::pass: return {"PASS", green};
    case Verdict::fail: return {"FAIL", red};
    case Verdict::xpass: return {"XPASS", red};
    case Verdict::not_reached: return {"NOT REACHED", red};
    case Verdict::xfail: return {"XFAIL", yellow};
    case Verdict::not_applicable: return {"N/A", yellow};
    case Verdict::skipped:
    case Verdict::deselected: return {"SKIP", yellow};
  }
  std::unreachable();
}

std::string reason_for(const Outcome& outcome) {
  if (outcome.unexpected_pass()) {
    return "passed, but is a known failure; --update-known-failures takes it off the list";
  }
  if (!outcome.expected_failure()) return outcome.detail;
  return outcome.excuse->empty() ? "a known failure" : "a known failure: " + *outcome.excuse;
}

std::string seconds_text(double milliseconds) {
  const auto tenths = static_cast<long>(milliseconds / 100);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " s";
}

/// The verdicts that the last line has no place for.
std::string other_counts(const Tally& tally) {
  constexpr std::pair<Verdict, std::string_view> wordings[] = {
      {Verdict::not_reached, "not reached"},
      {Verdict::xfail, "failed as known"},
      {Verdict::not_applicable, "not applicable"},
      {Verdict::deselected, "deselected"}};
  std::string line;
  for (const auto& [verdict, words] : wordings) {
    if (tally[verdict] == 0) continue;
    line += (line.empty() ? "" : ", ") + std::to_string(tally[verdict]) + ' ' + std::string(words);
  }
  return line.empty() ? line : line + '\n';
}

}  // namespace

std::string with_margin(std::string_view margin, std::string_view output) {
  const std::string text = printable(output);
  std::string lines;
  for (const std::string_view line : lines_of(text)) lines.append(margin).append(line) += '\n';
  return lines;
}

Console::Console(std::ostream& out, bool live, std::size_t case_total)
    : out_(out), live_(live), case_total_(case_total) {
  const char* no_colour = std::getenv("NO_COLOR");
  coloured_ = live && !(no_colour && *no_colour);
}

std::string Console::heading(const CaseId& id, const Outcome& outcome) const {
  const auto [word, colour] = badge_of(verdict_of(outcome));
  std::string line = coloured_ ? std::string(colour).append(word) + "\x1b[m" : std::string(word);
  line += ' ' + one_line(id.label);
  if (const std::string reason = reason_for(outcome); !reason.empty())
    line += "  " + one_line(reason);
  if (outcome.duration_ms >= 1000) line += "  (" + seconds_text(*outcome.duration_ms) + ')';
  return line + '\n';
}

void Console::print(const std::string& lines) {
  if (live_) {
    redraw(out_, lines, progress_);
  } else {
    out_ << lines;
  }
  out_ << std::flush;
}

void Console::show_outcome(const CaseId& id, const Outcome& outcome) {
  const Verdict verdict = verdict_of(outcome);
  if (verdict != Verdict::deselected) ++done_;
  const bool failed = verdict == Verdict::fail || verdict == Verdict::xpass;
  if (failed) ++failed_;
  if (!failed && verdict != Verdict::pass) return;  // the summary names it

  // The bar keeps a test from forging one of these lines, or a command to a CI service.
  std::string lines = heading(id, outcome) + with_margin("  | ", outcome.output);
  if (failed) lines += "  replay: " + outcome.replay + '\n';
  print(lines);
}

void Console::show_progress(std::span<const Case* const> running) {
  if (!live_) return;
  const std::chrono::duration<double, std::milli> elapsed = Clock::now() - start_;
  progress_ = '[' + std::to_string(done_) + '/' + std::to_string(case_total_) + "] ";
  if (failed_ > 0) progress_ += std::to_string(failed_) + " failed, ";
  progress_ += seconds_text(elapsed.count());
  for (const Case* which : running) progress_ += "  " + one_line(which->id.label);
  print("");
}

void Console::show_note(const std::string& note) { print(one_line(note) + '\n'); }

void Console::show_summary(const Matrix& results) {
  progress_.clear();
  std::string lines;
  for (const Verdict verdict : {Verdict::not_applicable, Verdict::skipped, Verdict::xfail,
                                Verdict::not_reached, Verdict::xpass, Verdict::fail}) {
    constexpr std::size_t most_unreached = 20;
    std::vector<Cell> cells = cells_with(results, {verdict});
    if (verdict == Verdict::not_reached && cells.size() > most_unreached) {
      lines +=
          case_count(cells.size()) + " were not reached: " + cells.front().outcome.detail + '\n';
      continue;
    }
    for (const Cell& cell : cells) lines += heading(cell.id, cell.outcome);
  }
  for (const std::string& warning : results.warnings)
    lines += "warning: " + one_line(warning) + '\n';
  for (const std::string_view error : results.errors) {
    const std::string_view cause = error.substr(0, error.find('\n'));
    const std::string_view output = trimmed(error.substr(cause.size()));
    lines += "error: " + one_line(cause) + '\n' + with_margin("  | ", output);
  }

  const Tally tally = tally_of(results, 0);
  print((done_ > 0 ? "\n" : "") + lines + other_counts(tally) +
        std::to_string(tally[Verdict::pass]) + " passed, " +
        std::to_string(tally[Verdict::fail] + tally[Verdict::xpass]) + " failed, " +
        std::to_string(tally[Verdict::skipped]) + " skipped\n");
}

}  // namespace weft::runner
