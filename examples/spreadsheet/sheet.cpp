#include "sheet.hpp"

#include <bitset>

namespace spreadsheet {
namespace {

/// Cells by index, each once, in the order that they were added.
struct CellSet {
  std::vector<int> list;
  std::bitset<cell_count> has;

  void add(int index) {
    if (!has[index]) list.push_back(index);
    has[index] = true;
  }
};

}  // namespace

Sheet::Sheet() {
  for (int index = 0; index < cell_count; ++index) {
    cell(index).value = weft::memo([sheet = *this, index]() -> Value {
      const Cell& own = sheet.cell(index);
      if (own.circular()) return Fault::cycle;
      if (own.source().empty()) return Blank();
      return evaluate(own.formula, [&](Address at) { return sheet.value(at); });
    });
  }
}

void Sheet::set(Address at, const std::string& source) const {
  if (cell(at).source.peek() == source) return;
  weft::batch([&] {
    cell(at).source.set(source);
    cell(at).formula = parse(source);
    link(at.index());
    recompute_from(at.index());
  });
}

void Sheet::link(int index) const {
  CellSet inputs;
  for (const Step& step : cell(index).formula) {
    if (const auto* range = std::get_if<Range>(&step)) {
      range->for_each([&](Address at) { inputs.add(at.index()); });
    }
  }
  for (const int input : cell(index).inputs) std::erase(cell(input).readers, index);
  for (const int input : inputs.list) cell(input).readers.push_back(index);
  cell(index).inputs = std::move(inputs.list);
}

void Sheet::recompute_from(int edited) const {
  CellSet affected;
  affected.add(edited);
  for (std::size_t i = 0; i < affected.list.size(); ++i) {
    for (const int reader : cell(affected.list[i]).readers) affected.add(reader);
  }

  // Kahn's ordering: a cell is ready once its inputs are. One behind a cycle never is.
  std::vector<int> unready_inputs(cell_count);
  CellSet ready;
  for (const int index : affected.list) {
    for (const int input : cell(index).inputs) {
      if (affected.has[input] || cell(input).circular.peek()) ++unready_inputs[index];
    }
    if (unready_inputs[index] == 0) ready.add(index);
  }
  for (std::size_t i = 0; i < ready.list.size(); ++i) {
    for (const int reader : cell(ready.list[i]).readers) {
      if (--unready_inputs[reader] == 0) ready.add(reader);
    }
  }

  for (const int index : affected.list) cell(index).circular.set(!ready.has[index]);
  // Read in this order, each memo finds its inputs fresh, so no length of chain makes them nest.
  for (const int index : ready.list) cell(index).value.peek();
}

}  // namespace spreadsheet
