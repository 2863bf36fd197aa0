#pragma once

#include <cstdint>
#include <string>

#include <weft/weft.hpp>

#include "sheet.hpp"

namespace spreadsheet {

/// The selected cell, the edit in progress, and the keys that work them.
struct Editor {
  enum class Mode : std::uint8_t {
    moving,
    replacing,  ///< typing over a cell: an arrow saves it and moves on
    editing,    ///< an arrow moves the caret
  };

  Sheet sheet;
  weft::Signal<Address> at = weft::signal(Address());
  weft::Signal<Mode> mode = weft::signal(Mode::moving);
  /// What the formula bar and the cell's own field both show.
  weft::Signal<std::string> draft =
      weft::signal(weft::untrack([this] { return sheet.source({}); }));
  weft::ElementRef grid = weft::element_ref();
  weft::ElementRef ring = weft::element_ref();

  void select(Address next) const;
  void edit() const;
  void save() const;

  void on_grid_key(const weft::KeyEvent& event) const;
  void on_field_key(const weft::KeyEvent& event) const;
};

}  // namespace spreadsheet
