#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace weft::detail {

/// Where each of an endless column of rows starts. All have the usual height but those that are
/// set, and only those take memory.
class RowHeights {
 public:
  explicit RowHeights(double usual) : usual_(usual) {}

  double usual() const { return usual_; }
  double height_of(std::size_t row) const { return usual_ + value_at(surplus_, row); }
  double top_of(std::uint64_t row) const;
  /// The row that covers a position, which is not negative.
  std::uint64_t row_at(double position) const;

  /// The sums stay exact if this and the usual height are whole numbers.
  void set(std::size_t row, double height);
  /// Gives the usual height back to the rows before `first`, and to those from `end` on.
  void forget_outside(std::size_t first, std::size_t end);

 private:
  /// What it lacks is zero.
  using Sparse = std::map<std::uint64_t, double>;

  static double value_at(const Sparse& values, std::uint64_t key);
  static void add_at(Sparse& values, std::uint64_t key, double amount);

  double usual_;
  Sparse surplus_;  ///< of each row, over the usual height
  Sparse sums_;     ///< a Fenwick tree of those
};

}  // namespace weft::detail
