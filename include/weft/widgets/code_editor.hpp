#pragma once

#include <string>

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/highlight.hpp>
#include <weft/widgets/label.hpp>

namespace weft::ui {

/// What `ui::code_editor` returns. Its style is that of the editor and label together. Its
/// attributes and events are the field's.
class CodeEditor : public Box {
 public:
  CodeEditor(Box box, Signal<std::string> indent) : Box(box), indent_(indent) {}

  /// One level of indentation: some spaces, or "\t". It is two spaces at first.
  CodeEditor indent(std::string level) const;
  /// While the flag holds, it cannot be edited or focused.
  CodeEditor disabled(Flag flag = true) const { return attr("disabled", flag); }
  /// While the flag holds, its text can be selected but not edited, and Tab leaves it.
  CodeEditor readonly(Flag flag = true) const { return attr("readonly", flag); }

 private:
  Signal<std::string> indent_;
};

/// Numbered, coloured lines of code, which show `value` and set it on each edit. Tab indents, and
/// after Escape it leaves. It is 280 pixels high unless it has a height or grows.
///
///     ui::code_editor("Settings", draft, ui::highlight::json).grow()
CodeEditor code_editor(Text label, Signal<std::string> value,
                       Prop<Highlighter> highlighter = nullptr, Label showing = Label::shown);

}  // namespace weft::ui
