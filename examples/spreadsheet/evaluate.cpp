#include <algorithm>
#include <cmath>
#include <expected>
#include <utility>

#include "formula.hpp"

namespace spreadsheet {
namespace {

/// One value, or the several of a range or of a function's arguments.
using Operand = std::vector<Value>;

Value single(const Operand& operand) { return operand.size() == 1 ? operand[0] : Fault::type; }

Value finite(double number) { return std::isfinite(number) ? Value(number) : Fault::overflow; }

std::expected<double, Fault> number_of(const Operand& operand) {
  const Value value = single(operand);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* fault = std::get_if<Fault>(&value)) return std::unexpected(*fault);
  if (value == Value(Blank())) return 0;
  return std::unexpected(Fault::type);
}

Value arithmetic(Operator op, const Operand& left, const Operand& right) {
  const auto a = number_of(left);
  const auto b = number_of(right);
  if (!a || !b) return a ? b.error() : a.error();
  if (op == Operator::add) return finite(*a + *b);
  if (op == Operator::subtract) return finite(*a - *b);
  if (op == Operator::multiply) return finite(*a * *b);
  return *b == 0 ? Fault::division : finite(*a / *b);
}

/// Blanks and text are passed over.
Value aggregate(Aggregate function, const Operand& values) {
  double count = 0, sum = 0, min = 0, max = 0;
  for (const Value& value : values) {
    if (std::holds_alternative<Fault>(value)) return value;
    if (const auto* number = std::get_if<double>(&value)) {
      min = count == 0 ? *number : std::min(min, *number);
      max = count == 0 ? *number : std::max(max, *number);
      sum += *number;
      ++count;
    }
  }
  switch (function) {
    case Aggregate::sum: return finite(sum);
    case Aggregate::average: return count == 0 ? Fault::division : finite(sum / count);
    case Aggregate::min: return min;
    case Aggregate::max: return max;
    case Aggregate::count: break;
  }
  return count;
}

void apply(Operator op, std::vector<Operand>& stack) {
  if (op == Operator::negate) {
    stack.back() = {arithmetic(Operator::subtract, {0.0}, stack.back())};
    return;
  }
  Operand right = std::move(stack.back());
  stack.pop_back();
  if (op == Operator::join) {
    for (Value& value : right) stack.back().push_back(std::move(value));
  } else {
    stack.back() = {arithmetic(op, stack.back(), right)};
  }
}

}  // namespace

Value evaluate(const Formula& formula, weft::FunctionRef<Value(Address)> value_at) {
  std::vector<Operand> stack;
  for (const Step& step : formula) {
    if (const auto* constant = std::get_if<Value>(&step)) {
      stack.push_back({*constant});
    } else if (const auto* range = std::get_if<Range>(&step)) {
      Operand& values = stack.emplace_back();
      range->for_each([&](Address at) { values.push_back(value_at(at)); });
    } else if (const auto* op = std::get_if<Operator>(&step)) {
      apply(*op, stack);
    } else {
      stack.back() = {aggregate(std::get<Aggregate>(step), stack.back())};
    }
  }
  const Value result = single(stack.back());
  return result == Value(Blank()) ? 0.0 : result;
}

}  // namespace spreadsheet
