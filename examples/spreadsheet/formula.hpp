#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <weft/base/function.hpp>

#include "address.hpp"

namespace spreadsheet {

enum class Fault : std::uint8_t { syntax, reference, division, type, overflow, cycle };

using Blank = std::monostate;
using Value = std::variant<Blank, double, std::string, Fault>;

/// Its corners are both inside it.
struct Range {
  Address first, last;

  void for_each(auto visit) const {
    for (int row = first.row; row <= last.row; ++row) {
      for (int column = first.column; column <= last.column; ++column) visit(Address{column, row});
    }
  }
};

enum class Operator : std::uint8_t { join, add, subtract, multiply, divide, negate };
enum class Aggregate : std::uint8_t { sum, average, min, max, count };

using Step = std::variant<Value, Range, Operator, Aggregate>;

/// A cell's content in postfix order, so that no depth of nesting needs recursion.
using Formula = std::vector<Step>;

/// Reads whatever was typed into a cell. Text, a number and a mistake each become a constant.
Formula parse(std::string_view source);

Value evaluate(const Formula& formula, weft::FunctionRef<Value(Address)> value_at);

}  // namespace spreadsheet
