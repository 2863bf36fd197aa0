// Plays random programs on the real graph, and holds every read and every run to the model.

#include <algorithm>
#include <map>
#include <memory>

#include "program.hpp"
#include "support.hpp"

namespace weft::testing {
namespace {

using namespace program;

struct Inner {
  int b, c;
  bool operator==(const Inner&) const = default;
};

struct Whole {
  int a;
  Inner inner;
  bool operator==(const Whole&) const = default;
};

/// A cell in the graph.
struct Live {
  std::function<int()> read;
  Readable<int> source;  ///< empty for a bare question, which no selector can follow
};

using Table = std::vector<Live>;
/// The values that running scripts last came to, by id.
using Outcomes = std::map<int, int>;

class Player {
 public:
  explicit Player(unsigned seed) : dice_(seed), unruly_(seed % 2 != 0), model_(dice_, unruly_) {
    root_.run([this] { build(); });
  }

  void step() {
    const int choice = dice_.below(10);
    batching_ = choice < 4;
    ++turn_;
    if (batching_) {
      batch([this] {
        for (int count = dice_.below(6); count > 0; --count) act(dice_.below(10));
      });
    } else {
      act(dice_.below(10));
    }
    Outcomes expected;
    for (const auto& [index, scope] : mounted_) expect(model_.scripts[index], expected);
    EXPECT_EQ(outcomes_, expected);
  }

 private:
  /// What a script's effect knows of its last run.
  struct Memory {
    int turn = -1;
    std::vector<std::pair<int, int>> reads;
  };

  void build() {
    whole_ = store<Whole>();
    const auto inner = whole_[&Whole::inner];
    inputs_ = {whole_[&Whole::a], inner[&Inner::b], inner[&Inner::c], {}};
    while (inputs_.size() < model_.cells.size()) inputs_.push_back(signal(0));
    for (const Signal<int> input : inputs_) table_.push_back({input, input});
    table_[whole_cell].read = [this] {
      return whole_().a * 9 + whole_().inner.b * 3 + whole_().inner.c;
    };
    derive(table_, input_count);
    for (int cell = input_count; cell < std::ssize(table_); ++cell) {
      if (model_.cells[cell].kind != Cell::Kind::relay) continue;
      effect([=, this] {
        const int value = Program::outcome({.formula = model_.cells[cell].formula}, getter(table_));
        write(cell, value < 0 ? 0 : value);
      });
    }
  }

  /// Makes the memos and selectors of `table` afresh, from one cell on.
  void derive(Table& table, int from) {
    for (int index = from; index < std::ssize(table); ++index) {
      const Cell& cell = model_.cells[index];
      if (cell.kind == Cell::Kind::relay) continue;
      if (cell.kind == Cell::Kind::question) {
        const Live& subject = table[cell.formula.condition];
        const auto is = selector(subject.source.alive() ? subject.source : memo(subject.read));
        table[index] = {[is, &cell] { return is(cell.key) ? 1 : 0; }, {}};
        continue;
      }
      const auto derived = memo([this, &cell, get = getter(table), last = -1]() mutable {
        EXPECT_TRUE(std::exchange(last, writes_) != writes_ || unruly_) << "a memo ran twice";
        const int value = cell.formula(get);
        if (cell.kind == Cell::Kind::fallible && value == cell.key) throw Failure();
        return value;
      });
      table[index] = {derived, derived};
    }
  }

  /// Reads from the graph. A value that differs from the model's, even briefly, is a glitch.
  Get getter(const Table& table) {
    return [this, &table](int cell) {
      const int value = table[cell].read();
      EXPECT_EQ(value, model_.value(cell)) << "cell " << cell;
      return value;
    };
  }

  Get model_getter() const {
    return [this](int cell) { return model_.value(cell); };
  }

  void start(const Script& script, const Table& outer, const std::vector<const Script*>& owners) {
    effect([this, &script, &outer, owners, last = Memory()]() mutable {
      check_run(last, owners);
      Table& table = *signal(std::make_unique<Table>(outer)).peek();
      derive(table, script.own_cells_from);
      const int outcome = Program::outcome(script, [&](int cell) {
        return last.reads.emplace_back(cell, getter(table)(cell)).second;
      });
      EXPECT_TRUE(outcomes_.emplace(script.id, outcome).second) << "a cleanup was missed";
      on_cleanup([this, &script] { outcomes_.erase(script.id); });
      if (outcome == 0) return;
      auto lineage = owners;
      lineage.push_back(&script);
      for (const Script& child : script.children) start(child, table, lineage);
    });
  }

  void check_run(Memory& last, const std::vector<const Script*>& owners) {
    for (const Script* owner : owners) {
      EXPECT_EQ(outcomes_[owner->id], Program::outcome(*owner, model_getter())) << "owners first";
    }
    // A batch can start an effect and then wake it, or write a value and then undo that.
    if (!unruly_ && last.turn >= 0) {
      EXPECT_NE(last.turn, turn_) << "an effect ran twice";
      const auto changed = [this](auto read) { return model_.value(read.first) != read.second; };
      EXPECT_TRUE(batching_ || std::ranges::any_of(last.reads, changed)) << "a needless run";
    }
    last = {.turn = last.turn < 0 ? 0 : turn_};
  }

  void expect(const Script& script, Outcomes& expected) const {
    expected[script.id] = Program::outcome(script, model_getter());
    if (expected[script.id] == 0) return;
    for (const Script& child : script.children) expect(child, expected);
  }

  void write(int cell, int value) {
    ++writes_;
    model_.written[cell] = value;
    inputs_[cell].set(value);
  }

  void write_whole() {
    ++writes_;
    for (int field = 0; field < whole_cell; ++field) model_.written[field] = dice_.below(3);
    whole_.set({model_.written[0], {model_.written[1], model_.written[2]}});
  }

  void act(int choice) {
    if (choice < 6) {
      const int cell = dice_.below(input_count);
      cell == whole_cell ? write_whole() : write(cell, dice_.below(3));
    } else if (choice < 8) {
      const int cell = dice_.below(static_cast<int>(table_.size()));
      const Script reader{.formula = {cell, cell, cell}};
      const int outcome = Program::outcome(reader, getter(table_));
      EXPECT_EQ(outcome, Program::outcome(reader, model_getter()));
    } else if (const int index = dice_.below(5); !mounted_.contains(index)) {
      mounted_[index].run([=, this] { start(model_.scripts[index], table_, {}); });
    } else if (choice == 9) {
      mounted_.erase(index);
    }
  }

  Dice dice_;
  bool unruly_;
  Program model_;
  Signal<Whole> whole_;
  std::vector<Signal<int>> inputs_;
  Table table_;
  Outcomes outcomes_;
  int writes_ = 0;
  int turn_ = 0;
  bool batching_ = false;
  Scope root_;
  std::map<int, Scope> mounted_;
};

using Model = Graph;

TEST_F(Model, RandomProgramsAgreeWithIt) {
  for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Player player(seed);
    for (int step = 0; step < 80 && !HasFailure(); ++step) player.step();
  }
}

}  // namespace
}  // namespace weft::testing
