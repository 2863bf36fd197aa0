#include <weft/runner/matrix.hpp>

#include <utility>

#include <weft/runner/text.hpp>

namespace weft::runner {

Matrix::Row& Matrix::row(const CaseId& id) {
  const auto [found, is_new] = index_.try_emplace(id.name, rows_.size());
  if (is_new) rows_.push_back({.id = {.name = id.name, .label = id.name}});
  Row& row = rows_[found->second];
  if (!id.label.empty() && id.label != id.name) row.id.label = id.label;
  if (!id.host.empty()) row.id.host = id.host;
  return row;
}

void Matrix::set(const CaseId& id, std::size_t target, Outcome outcome) {
  constexpr std::size_t generous_total = std::size_t{8} << 20;
  constexpr std::size_t short_excerpt = 384;
  if (output_bytes_ > generous_total) {
    Excerpt excerpt(short_excerpt);
    excerpt.append(outcome.output);
    // A swap, since an assignment could keep the old capacity.
    excerpt.text().swap(outcome.output);
    outcome.output_complete = outcome.output_complete && excerpt.complete();
  }
  output_bytes_ += outcome.output.size();
  auto& cells = row(id).cells;
  if (cells.size() <= target) cells.resize(target + 1);
  cells[target] = std::move(outcome);
}

}  // namespace weft::runner
