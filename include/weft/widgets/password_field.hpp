#pragma once

#include <weft/widgets/control.hpp>
#include <weft/widgets/text_field.hpp>

namespace weft::ui {

/// A text field that is masked, with a button that reveals it.
///
///     ui::password_field("Password", draft).attr("autocomplete", "new-password")
Control<TextField> password_field(Text label, Signal<std::string> password,
                                  Label showing = Label::shown);

}  // namespace weft::ui
