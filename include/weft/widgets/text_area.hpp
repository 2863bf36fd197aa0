#pragma once

#include <weft/widgets/text_field.hpp>

namespace weft::ui {

/// Lines of text, which wrap and scroll. It is four lines high unless it is given a height or
/// grows. An edit turns every line end into "\n".
///
///     ui::text_area("Notes", notes).grow()
TextField text_area(Text label, Signal<std::string> value, Label showing = Label::shown);

}  // namespace weft::ui
