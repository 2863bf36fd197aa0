#pragma once

#include <weft/view/field.hpp>
#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/options.hpp>

namespace weft::ui {

/// One option, for a radio group or a segmented control to dress.
struct RadioOption {
  Input input;
  Readable<std::string> label;
  Readable<bool> chosen, disabled;
  detail::Setting<bool> invalid;
};

/// A labelled group of real radio buttons, so that the host gives them their keys.
Control<> radios(Text label, Label showing, detail::Picker picker,
                 std::span<const style::Term> group_style, View (*dress)(const RadioOption&));

}  // namespace weft::ui
