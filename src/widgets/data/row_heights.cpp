#include "row_heights.hpp"

#include <bit>

namespace weft::detail {
namespace {

/// How many rows a node of a Fenwick tree sums: those just before its own number.
std::uint64_t rows_summed_by(std::uint64_t node) { return node & (0 - node); }

/// A double counts no further in whole pixels.
constexpr std::uint64_t widest_sum = std::uint64_t{1} << 52;

}  // namespace

double RowHeights::value_at(const Sparse& values, std::uint64_t key) {
  const auto found = values.find(key);
  return found == values.end() ? 0 : found->second;
}

void RowHeights::add_at(Sparse& values, std::uint64_t key, double amount) {
  const double sum = values[key] += amount;
  if (sum == 0) values.erase(key);
}

double RowHeights::top_of(std::uint64_t row) const {
  double top = static_cast<double>(row) * usual_;
  if (sums_.empty()) return top;
  for (std::uint64_t node = row; node != 0; node -= rows_summed_by(node)) {
    top += value_at(sums_, node);
  }
  return top;
}

std::uint64_t RowHeights::row_at(double position) const {
  if (sums_.empty()) return static_cast<std::uint64_t>(position / usual_);
  std::uint64_t row = 0;
  // No row is less than a pixel high.
  for (auto rows = std::bit_floor(static_cast<std::uint64_t>(position)); rows != 0; rows /= 2) {
    const double height = static_cast<double>(rows) * usual_ + value_at(sums_, row + rows);
    if (height > position) continue;
    position -= height;
    row += rows;
  }
  return row;
}

void RowHeights::set(std::size_t row, double height) {
  const double growth = height - height_of(row);
  add_at(surplus_, row, growth);
  for (auto node = std::uint64_t{row} + 1; node - 1 < widest_sum; node += rows_summed_by(node)) {
    add_at(sums_, node, growth);
  }
}

void RowHeights::forget_outside(std::size_t first, std::size_t end) {
  while (!surplus_.empty() && surplus_.begin()->first < first) set(surplus_.begin()->first, usual_);
  while (!surplus_.empty() && surplus_.rbegin()->first >= end)
    set(surplus_.rbegin()->first, usual_);
}

}  // namespace weft::detail
