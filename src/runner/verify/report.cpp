#include "report.hpp"

#include <iomanip>
#include <ostream>
#include <ranges>

namespace weft::runner {
namespace {

void write_line(std::string_view word, const Step& step, std::string_view remark,
                std::ostream& out) {
  out << std::left << std::setw(9) << word << step.kind() << ' ' << one_line(step.name)
      << (remark.empty() ? "" : ": ") << one_line(remark) << '\n';
}

}  // namespace

void write_plan(const Verification& verification, std::ostream& out) {
  if (verification.base) {
    const std::size_t count = verification.changes.size();
    out << count << (count == 1 ? " path differs" : " paths differ") << " from "
        << verification.base->substr(0, 12) << '\n';
  }
  for (const Step& step : verification.steps) {
    write_line(step.selected ? "run" : "omit", step, step.reason, out);
  }
  for (const Step& step : verification.steps) {
    for (const std::string& need : step.missing) write_line("missing", step, "needs " + need, out);
  }
}

void write_summary(const Verification& verification, std::ostream& out) {
  out << '\n';
  std::size_t selected = 0;
  std::size_t passed = 0;
  for (const Step& step : verification.steps | std::views::filter(&Step::selected)) {
    write_line(name_of(step.state), step, step.detail, out);
    ++selected;
    if (step.state == Step::State::passed) ++passed;
  }
  out << "verify " << verification.status << ": ";
  if (selected == 0) {
    out << "nothing changed, so nothing ran\n";
  } else {
    out << passed << " of " << selected << " passed\n";
  }
}

}  // namespace weft::runner
