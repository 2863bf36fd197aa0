#pragma once

#include <string>

#include <weft/base/format.hpp>

namespace spreadsheet {

inline constexpr int column_count = 26;
inline constexpr int row_count = 100;
inline constexpr int cell_count = column_count * row_count;

/// Where a cell is, counting from zero.
struct Address {
  int column = 0;
  int row = 0;

  bool on_sheet() const {
    return column >= 0 && column < column_count && row >= 0 && row < row_count;
  }
  int index() const { return row * column_count + column; }
  char letter() const { return static_cast<char>('A' + column); }
  /// "B3"
  std::string name() const { return weft::concat(letter(), row + 1); }

  friend bool operator==(Address, Address) = default;
};

}  // namespace spreadsheet
