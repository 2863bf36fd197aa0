#pragma once

#include <weft/widgets/button.hpp>
#include <weft/widgets/command.hpp>

namespace weft::ui {

/// What `ui::menu` returns. Its style is that of a box around its button. Its attributes and events
/// are the button's.
class Menu : public Box {
 public:
  explicit Menu(Box box) : Box(box) {}

  /// While the flag holds, it cannot be opened or focused.
  Menu disabled(Flag flag = true) const { return attr("disabled", flag); }
};

/// A button that opens a menu. It shows its commands' shortcuts, and does not bind them.
///
///     ui::menu("Actions", {ui::command("Save", save), ui::check_command("Done", done)})
Menu menu(Text label, Commands commands);

/// The same with a button of your own.
///
///     ui::menu(ui::icon_button("More", ui::icons::more), {ui::command("Edit", edit)})
Menu menu(Button button, Commands commands);

}  // namespace weft::ui
