#include <algorithm>
#include <optional>

#include <weft/base/parse_number.hpp>

#include "formula.hpp"

namespace spreadsheet {
namespace {

constexpr std::string_view aggregate_names[] = {"SUM", "AVERAGE", "MIN", "MAX", "COUNT"};
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view digits = "0123456789";

int precedence(Operator op) {
  switch (op) {
    case Operator::join: return 0;
    case Operator::add:
    case Operator::subtract: return 1;
    case Operator::multiply:
    case Operator::divide: return 2;
    case Operator::negate: break;
  }
  return 3;
}

/// Dijkstra's shunting yard.
class Parser {
 public:
  explicit Parser(std::string_view upper_case) : rest_(upper_case) {}

  Formula parse() && {
    if (!expression()) return {Value(Fault::syntax)};
    if (off_sheet_) return {Value(Fault::reference)};
    return std::move(output_);
  }

 private:
  /// The whole formula, or an open parenthesis.
  struct Group {
    std::optional<Aggregate> call;
    std::vector<Operator> waiting;
  };

  bool expression() {
    while (operand()) {
      while (take(')')) {
        if (groups_.size() == 1) return false;
        close_group();
      }
      const std::optional<Operator> op = binary_operator();
      if (!op) {
        close_group();
        return rest_.empty() && groups_.empty();
      }
      release(precedence(*op));
      groups_.back().waiting.push_back(*op);
    }
    return false;
  }

  /// A number or range, with the signs, parentheses and calls that open before it.
  bool operand() {
    while (true) {
      if (take('-')) {
        groups_.back().waiting.push_back(Operator::negate);
      } else if (take('(')) {
        groups_.emplace_back();
      } else if (const std::optional<Aggregate> call = aggregate()) {
        if (!take('(')) return false;
        groups_.push_back({.call = call});
      } else {
        return rest_.find_first_of(letters) == 0 ? range() : number();
      }
    }
  }

  std::optional<Operator> binary_operator() {
    if (take('+')) return Operator::add;
    if (take('-')) return Operator::subtract;
    if (take('*')) return Operator::multiply;
    if (take('/')) return Operator::divide;
    if (groups_.back().call && take(',')) return Operator::join;
    return {};
  }

  std::optional<Aggregate> aggregate() {
    for (int i = 0; const std::string_view name : aggregate_names) {
      if (rest_.starts_with(name)) {
        rest_.remove_prefix(name.size());
        return Aggregate(i);
      }
      ++i;
    }
    return {};
  }

  bool number() {
    const char* start = rest_.data();
    take_all("0123456789.");
    if (rest_.starts_with('E')) {
      rest_.remove_prefix(rest_.starts_with("E-") || rest_.starts_with("E+") ? 2 : 1);
      take_all(digits);
    }
    const auto number = weft::parse_number<double>(std::string_view(start, rest_.data() - start));
    if (number) output_.emplace_back(Value(*number));
    return number.has_value();
  }

  bool range() {
    const std::optional<Address> a = address();
    const std::optional<Address> b = take(':') ? address() : a;
    if (!a || !b) return false;
    output_.emplace_back(Range{{std::min(a->column, b->column), std::min(a->row, b->row)},
                               {std::max(a->column, b->column), std::max(a->row, b->row)}});
    return true;
  }

  std::optional<Address> address() {
    take_all(" ");
    const std::string_view column = take_all(letters);
    const std::string_view row = take_all(digits);
    if (column.empty() || row.empty()) return {};
    const Address at{column[0] - 'A', weft::parse_number<int>(row).value_or(0) - 1};
    if (column.size() > 1 || !at.on_sheet()) off_sheet_ = true;
    return at;
  }

  /// Writes out the waiting operators that bind at least this tightly.
  void release(int least_precedence) {
    std::vector<Operator>& waiting = groups_.back().waiting;
    while (!waiting.empty() && precedence(waiting.back()) >= least_precedence) {
      output_.emplace_back(waiting.back());
      waiting.pop_back();
    }
  }

  void close_group() {
    release(0);
    if (const auto call = groups_.back().call) output_.emplace_back(*call);
    groups_.pop_back();
  }

  /// Skips spaces, then takes `symbol` if it is next.
  bool take(char symbol) {
    take_all(" ");
    const bool found = rest_.starts_with(symbol);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  std::string_view take_all(std::string_view characters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
  std::vector<Group> groups_{1};
  Formula output_;
  bool off_sheet_ = false;
};

}  // namespace

Formula parse(std::string_view source) {
  if (source.starts_with('=')) {
    std::string upper_case(source.substr(1));
    for (char& c : upper_case) {
      if (c >= 'a' && c <= 'z') c += 'A' - 'a';
    }
    return Parser(upper_case).parse();
  }
  if (source.empty()) return {Value(Blank())};
  if (const auto number = weft::parse_number<double>(source)) return {Value(*number)};
  return {Value(std::string(source))};
}

}  // namespace spreadsheet
