#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <vector>

/// Random reactive programs, and the slow, obvious model of them: no caches and no graph.
namespace program {

/// Gives the value of a cell, by its index.
using Get = std::function<int(int)>;

/// A calculation whose reads depend on its first.
struct Formula {
  int condition = 0;
  int if_odd = 0;
  int if_even = 0;

  int operator()(const Get& get) const;
};

/// A store has the first three cells as its fields, and the fourth as its whole. Signals follow.
constexpr int whole_cell = 3;
constexpr int input_count = 7;

struct Cell {
  enum class Kind : std::uint8_t {
    input,
    memo,
    fallible,  ///< a memo that throws `Failure` in place of giving `key`
    question,  ///< asks a selector whether the formula's condition is `key`
    relay,     ///< a signal that an effect keeps equal to the formula
  };

  Kind kind = Kind::input;
  Formula formula;
  int key = 0;
};

struct Failure {};

/// An effect. It has children unless its value is zero.
struct Script {
  int id = 0;
  Formula formula;
  /// From this cell on, it makes its own memos and selectors, for itself and its children.
  int own_cells_from = 0;
  std::vector<Script> children;
};

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }

 private:
  std::mt19937 engine_;
};

struct Program {
  /// Only an unruly program has relays and failures, which can make a node run more than once.
  Program(Dice& dice, bool unruly);

  /// The cell's value, worked out afresh.
  int value(int cell) const;

  /// A script's value, which is -1 if it catches a failure.
  static int outcome(const Script& script, const Get& get);

  std::vector<Cell> cells;
  std::vector<Script> scripts;
  std::vector<int> written;  ///< by cell, for inputs and relays
};

}  // namespace program
