#pragma once

#include <memory>
#include <string>
#include <vector>

#include <weft/reactive.hpp>

#include "formula.hpp"

namespace spreadsheet {

/// Each cell's value is a memo that reads the cells in its formula, so the reactive graph decides
/// what an edit recomputes. Like a signal, a sheet is a handle: copy it into lambdas.
class Sheet {
 public:
  Sheet();

  // These are reactive.
  const std::string& source(Address at) const { return cell(at).source(); }
  const Value& value(Address at) const { return cell(at).value(); }

  void set(Address at, const std::string& source) const;

 private:
  struct Cell {
    weft::Signal<std::string> source = weft::signal("");
    /// It is in a cycle, or fed by one. Its memo then reads no other, so the graph has no cycle.
    weft::Signal<bool> circular = weft::signal(false);
    weft::Memo<Value> value;
    Formula formula;  ///< parsed from `source`
    std::vector<int> inputs, readers;
  };

  Cell& cell(Address at) const { return cell(at.index()); }
  Cell& cell(int index) const { return (*cells_)[index]; }
  void link(int index) const;
  void recompute_from(int edited) const;

  std::shared_ptr<std::vector<Cell>> cells_ = std::make_shared<std::vector<Cell>>(cell_count);
};

}  // namespace spreadsheet
