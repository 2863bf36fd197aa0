#pragma once

#include <weft/widgets/button.hpp>
#include <weft/widgets/control.hpp>
#include <weft/widgets/icon.hpp>

#include "../labelled_field.hpp"

namespace weft::ui {

/// What lies over the ends of a field's input.
struct Adornments {
  Icon leading;
  View buttons;  ///< each a `field_button`
  int button_count = 1;
};

/// A `labelled_field` with those. They are outside its `label`, so as to be no part of its name.
Box adorned_field(Text label, Input input, Label showing, Adornments adornments);

Button field_button(Text label, View picture);

/// Has an input follow its control's state.
Input governed(Input input, detail::ControlState state);

}  // namespace weft::ui
