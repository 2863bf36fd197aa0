#include "costs.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>
#include <ranges>
#include <utility>

namespace weft::runner {

Costs::Costs(Path file) : file_(std::move(file)) {
  if (!exists(file_)) return;
  const std::string text = read_text(file_);
  for (std::size_t number = 0; std::string_view line : lines_of(text)) {
    ++number;
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    const std::size_t blank = line.find_last_of(" \t");
    const std::string_view digits = line.substr(blank + 1);
    std::uint32_t cost = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), cost);
    if (blank == std::string_view::npos || error != std::errc() || end != digits.end()) {
      throw InputError(file_, number, "expected a case's name, then whole milliseconds");
    }
    by_name_[std::string(trimmed(line.substr(0, blank)))] = std::max<Milliseconds>(cost, 1);
  }
}

std::vector<Milliseconds> Costs::of(std::span<const Case> cases) const {
  auto listed = by_name_ | std::views::values | std::ranges::to<std::vector>();
  std::ranges::sort(listed);
  const Milliseconds usual = listed.empty() ? 1 : listed[listed.size() / 2];

  std::vector<Milliseconds> costs;
  costs.reserve(cases.size());
  for (const Case& each : cases) {
    const auto found = by_name_.find(each.id.name);
    costs.push_back(found == by_name_.end() ? usual : found->second);
  }
  return costs;
}

void Costs::update(const Matrix& results) {
  for (const auto& [id, cells] : results.rows()) {
    const Outcome& outcome = *cells.front();
    if (outcome.duration_ms && (outcome.status == Status::pass || outcome.status == Status::fail)) {
      by_name_[id.name] = std::max(std::llround(*outcome.duration_ms), 1LL);
    }
  }
  replace_file(file_, [&](std::ostream& out) {
    out << "# Milliseconds for each case. Written by weft test --update-costs.\n";
    for (const auto& [name, cost] : by_name_) out << name << ' ' << cost << '\n';
  });
}

}  // namespace weft::runner
