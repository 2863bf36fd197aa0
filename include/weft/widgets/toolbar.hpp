#pragma once

#include <weft/view/box.hpp>
#include <weft/widgets/aria.hpp>

namespace weft::ui {

/// A row of controls that is one stop for the Tab key, with the arrows to move among them. That
/// goes for its buttons, links, checkboxes and switches. A control that needs the arrows itself,
/// such as a text field, stays a stop of its own, and so does one inside a `when`.
///
///     ui::toolbar("File", {
///         ui::icon_button("Save", ui::icons::save, save),
///         ui::divider(),
///         ui::button("Clear", [=] { draft.set(""); }).quiet(),
///     })
Box toolbar(Text label, View controls, Orientation orientation = Orientation::horizontal);

/// A thin line between groups, right across the row or column that it is in.
Box divider(Orientation line = Orientation::vertical);

}  // namespace weft::ui
