// Holds the sheet to a model that keeps formulas as trees, and works each value out from nothing.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <spreadsheet/sheet.hpp>
#include <weft/base/metrics.hpp>

namespace spreadsheet {
namespace {

/// Edits keep to a square this wide, so that cells often meet.
constexpr int side = 4;
constexpr int size = side * side;

Address address(int cell) { return {cell % side, cell / side}; }

struct Tree {
  std::string label;  ///< an operator, a function, or a leaf as it is written
  std::vector<Tree> children;
  std::vector<int> cells;  ///< that a leaf refers to
  Value constant;
};

int precedence(const Tree& tree) {
  if (tree.label == "+" || tree.label == "-") return tree.children.size() == 1 ? 3 : 1;
  return tree.label == "*" || tree.label == "/" ? 2 : 4;
}

/// With only the parentheses that it needs.
std::string written(const Tree& tree, int least = 0) {
  const int own = precedence(tree);
  if (own < least) return "(" + written(tree) + ")";
  if (tree.children.empty()) return tree.label;
  if (own == 3) return "-" + written(tree.children[0], own);
  if (own < 3) {
    return written(tree.children[0], own) + tree.label + written(tree.children[1], own + 1);
  }
  std::string text = tree.label;
  for (const Tree& child : tree.children) text += (text == tree.label ? "(" : ",") + written(child);
  return text + ")";
}

struct Model {
  std::vector<Tree> contents = std::vector<Tree>(size);

  void gather(const Tree& tree, std::set<int>& found) const {
    for (const Tree& child : tree.children) gather(child, found);
    for (const int cell : tree.cells) {
      if (found.insert(cell).second) gather(contents[cell], found);
    }
  }

  std::set<int> upstream(int cell) const {
    std::set<int> found;
    gather(contents[cell], found);
    return found;
  }

  Value value(int cell) const {
    for (const int other : upstream(cell)) {
      if (upstream(other).contains(other)) return Fault::cycle;
    }
    return acyclic_value(cell);
  }

  Value acyclic_value(int cell) const {
    const Value result = one(contents[cell]);
    return result == Value() && !contents[cell].cells.empty() ? 0.0 : result;
  }

  Value one(const Tree& tree) const {
    try {
      if (tree.cells.size() > 1) return Fault::type;
      if (tree.cells.size() == 1) return acyclic_value(tree.cells[0]);
      if (tree.children.empty()) return tree.constant;
      return precedence(tree) == 4 ? call(tree) : arithmetic(tree);
    } catch (Fault fault) {
      return fault;
    }
  }

  double number(const Tree& tree) const {
    const Value given = one(tree);
    if (std::holds_alternative<Fault>(given)) throw Fault(std::get<Fault>(given));
    if (std::holds_alternative<std::string>(given)) throw Fault(Fault::type);
    return given == Value() ? 0 : std::get<double>(given);
  }

  double arithmetic(const Tree& tree) const {
    const double a = number(tree.children[0]);
    if (tree.children.size() == 1) return -a;
    const double b = number(tree.children[1]);
    if (tree.label == "+") return a + b;
    if (tree.label == "-") return a - b;
    if (tree.label == "*") return a * b;
    return b != 0 ? a / b : throw Fault(Fault::division);
  }

  double call(const Tree& tree) const {
    std::vector<double> all;
    auto add = [&](const Value& given) {
      if (std::holds_alternative<Fault>(given)) throw Fault(std::get<Fault>(given));
      if (std::holds_alternative<double>(given)) all.push_back(std::get<double>(given));
    };
    for (const Tree& child : tree.children) {
      if (child.cells.empty()) add(one(child));
      for (const int cell : child.cells) add(acyclic_value(cell));
    }
    const double sum = std::accumulate(all.begin(), all.end(), 0.0);
    const auto count = static_cast<double>(all.size());
    if (tree.label == "SUM") return sum;
    if (tree.label == "COUNT") return count;
    if (tree.label == "AVERAGE") return count > 0 ? sum / count : throw Fault(Fault::division);
    if (all.empty()) return 0;
    return tree.label == "MIN" ? std::ranges::min(all) : std::ranges::max(all);
  }
};

struct Generator {
  std::mt19937 engine;

  int below(int limit) { return static_cast<int>(engine() % limit); }

  Tree number() {
    const double value = below(9) / 2.0;
    return {.label = weft::concat(value), .constant = value};
  }

  Tree range() {
    const Address a = address(below(size)), b = address(below(size));
    Tree tree{a.name() + ":" + b.name()};
    for (int cell = 0; cell < size; ++cell) {
      const auto [column, row] = address(cell);
      if ((column - a.column) * (column - b.column) <= 0 && (row - a.row) * (row - b.row) <= 0) {
        tree.cells.push_back(cell);
      }
    }
    return tree;
  }

  Tree expression(int depth) {
    const int choice = below(depth == 0 ? 13 : 36);
    if (choice < 7) return number();
    if (choice < 12) {
      const int cell = below(size);
      return {.label = address(cell).name(), .cells = {cell}};
    }
    if (choice < 13) return range();
    if (choice < 16) return {"-", {expression(depth - 1)}};
    if (choice < 30) return {{"+-*/"[below(4)]}, {expression(depth - 1), expression(depth - 1)}};
    constexpr const char* functions[] = {"SUM", "AVERAGE", "MIN", "MAX", "COUNT"};
    Tree call{functions[below(5)]};
    for (int count = 1 + below(3); count > 0; --count) {
      call.children.push_back(below(3) == 0 ? range() : expression(depth - 1));
    }
    return call;
  }

  /// Fills `tree`, and gives what a user would type for it.
  std::string content(Tree& tree) {
    const Tree fixed[] = {{""},
                          {""},
                          {.label = "pears", .constant = "pears"},
                          {.label = "=A1+", .constant = Fault::syntax},
                          {.label = "=A1+A101", .constant = Fault::reference}};
    const int choice = below(24);
    tree = choice < 5 ? fixed[choice] : choice < 14 ? number() : expression(1 + below(3));
    return choice < 14 ? tree.label : "=" + written(tree);
  }
};

TEST(SpreadsheetModel, AgreesAfterEveryEditAndRecomputesOnlyDependents) {
  std::set<Fault> faults_met;
  for (unsigned seed = 1; seed <= 40; ++seed) {
    weft::Scope scope;
    const Sheet sheet = scope.run([] { return Sheet(); });
    std::vector<Value> shown(size);
    scope.run([&] {
      for (int cell = 0; cell < size; ++cell) {
        weft::effect([&, cell] { shown[cell] = sheet.value(address(cell)); });
      }
    });

    Model model;
    Generator generator{std::mt19937(seed)};
    std::string history = weft::concat("seed ", seed);
    for (int edit = 0; edit < 80; ++edit) {
      const int edited = generator.below(size);
      const std::string source = generator.content(model.contents[edited]);
      history += weft::concat("\n", address(edited).name(), ": ", source);

      const weft::Metrics before = weft::metrics();
      sheet.set(address(edited), source);
      const weft::Metrics work = weft::metrics() - before;

      int dependents = 0;
      for (int cell = 0; cell < size; ++cell) {
        ASSERT_EQ(shown[cell], model.value(cell)) << address(cell).name() << ", " << history;
        if (cell == edited || model.upstream(cell).contains(edited)) ++dependents;
        if (const auto* fault = std::get_if<Fault>(&shown[cell])) faults_met.insert(*fault);
      }
      ASSERT_LE(work[weft::Metric::derived_calls], dependents) << history;
    }
  }
  EXPECT_EQ(faults_met, (std::set{Fault::syntax, Fault::reference, Fault::division, Fault::type,
                                  Fault::cycle}));
}

}  // namespace
}  // namespace spreadsheet
