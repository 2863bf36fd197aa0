#pragma once

#include <initializer_list>

#include <weft/view/box.hpp>

/// The portable controls, which work on every host.
namespace weft::ui {

/// Children side by side, centred on one line.
///
///     ui::row({ui::text(name).grow(), ui::button("Edit", edit)}).gap(12)
Box row(View children = {});

/// Children one above another, each as wide as the column.
///
///     ui::column({ui::heading("Profile"), ui::text_field("Name", name)}).gap(12)
Box column(View children = {});

void row(auto&& /*first*/, auto&& /*second*/, auto&&... /*rest*/) {
  static_assert(false, "weft: children go in braces, as in ui::row({a, b})");
}
/// This does not compile: children go in braces.
void column(auto&& first, auto&& second, auto&&... /*rest*/) { row(first, second); }

/// Children in rows of these columns.
///
///     ui::grid({120, fr(1)}, {ui::text("Name"), ui::text(name)})
Box grid(std::initializer_list<Length> columns, View children = {});

/// A column that is a form. Enter in one of its fields submits it, and so does a submit button.
///
///     ui::form({ui::text_field("Name", name), ui::submit_button("Save")}).on_submit(save)
Box form(View children);

/// An app's outermost box: a centred column on the theme's backdrop, which fills the window.
///
///     View app() { return ui::page({ui::heading("Hello"), ui::text("From C++")}); }
Box page(View children);

}  // namespace weft::ui
