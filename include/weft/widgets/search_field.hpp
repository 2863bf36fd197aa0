#pragma once

#include <weft/widgets/control.hpp>
#include <weft/widgets/text_field.hpp>

namespace weft::ui {

/// A text field with a magnifying glass. Escape and a button clear it.
///
///     ui::search_field("Search", query, ui::Label::hidden).placeholder("Search")
Control<TextField> search_field(Text label, Signal<std::string> query,
                                Label showing = Label::shown);

}  // namespace weft::ui
