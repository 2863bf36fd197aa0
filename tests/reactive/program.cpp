#include "program.hpp"

#include <array>

namespace program {
namespace {

constexpr int cell_count = 18;

Formula random_formula(Dice& dice, int cells) {
  return {dice.below(cells), dice.below(cells), dice.below(cells)};
}

Script random_script(Dice& dice, int depth, int& next_id) {
  Script script{.id = next_id++,
                .formula = random_formula(dice, cell_count),
                .own_cells_from = input_count + dice.below(cell_count)};
  for (int count = depth < 2 ? dice.below(3) : 0; count > 0; --count) {
    script.children.push_back(random_script(dice, depth + 1, next_id));
  }
  return script;
}

}  // namespace

int Formula::operator()(const Get& get) const {
  const int first = get(condition);
  return (first / 2 + get(first % 2 != 0 ? if_odd : if_even)) % 3;
}

Program::Program(Dice& dice, bool unruly) : cells(input_count), written(cell_count) {
  using enum Cell::Kind;
  constexpr std::array kinds{memo, memo, memo, question, question, fallible, relay};
  for (int index = input_count; index < cell_count; ++index) {
    cells.push_back(
        {kinds.at(dice.below(unruly ? 7 : 5)), random_formula(dice, index), dice.below(3)});
  }
  for (int next_id = 0; scripts.size() < 5;) scripts.push_back(random_script(dice, 0, next_id));
}

int Program::value(int cell) const {
  if (cell == whole_cell) return written[0] * 9 + written[1] * 3 + written[2];
  const auto& [kind, formula, key] = cells[cell];
  if (kind == Cell::Kind::input || kind == Cell::Kind::relay) return written[cell];
  if (kind == Cell::Kind::question) return value(formula.condition) == key ? 1 : 0;
  const int result = formula([this](int other) { return value(other); });
  if (kind == Cell::Kind::fallible && result == key) throw Failure();
  return result;
}

int Program::outcome(const Script& script, const Get& get) {
  try {
    return script.formula(get);
  } catch (const Failure&) {
    return -1;
  }
}

}  // namespace program
