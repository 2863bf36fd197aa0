#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <weft/document/document.hpp>
#include <weft/document/key.hpp>
#include <weft/document/state.hpp>

namespace weft::document {

/// Where the pointer is in its window, and the keys that are held.
struct Pointer {
  double x = 0;
  double y = 0;
  std::uint32_t modifiers = 0;  ///< `protocol::EventFlags`
};

/// What a person does to a document, with the events and default actions that Chromium gives it.
///
/// An action may release the nodes that it is given; see `Document::Hold`. It does not ask whether
/// they are hidden or behind a modal. One that makes no sense for its element, such as filling a
/// heading, fails with "wrong-element". One whose outcome is unknown fails with "not-modelled".
class User {
 public:
  explicit User(Document& document) : document_(document) {}

  /// The click alone, as `element.click()` sends it.
  void click(const Node& target);
  /// Moves the pointer to the target, then: pointer down, focus, pointer up, click.
  void real_click(const Node& target);
  void double_click(const Node& target);
  void right_click(const Node& target);
  void pointer_down(const Node& target);
  /// After a `pointer_down`, it also clicks the innermost element that holds both targets.
  void pointer_up(const Node& target);
  void pointer_enter(const Node& target);
  /// Moves the pointer out to the target's parent.
  void pointer_leave(const Node& target);
  /// Down, move and up; or HTML's drag and drop, where `from` is in a `draggable` element.
  void drag(const Node& from, const Node& to);
  /// `wheel`, then `scroll`. With no layout, only the top limits the offset.
  void scroll(const Node& target, double delta_y);

  /// Focuses the target if it can, and sends it `keydown`, which has a default action only if it
  /// has focus. Returns that event's `protocol::Outcome` bits.
  std::uint32_t key_down(const Node& target, const Key& key);
  /// Key down and up, to whatever has focus. Returns the same as `key_down`.
  std::uint32_t press(const Key& key);
  /// Presses a key for each character. "\n" is Enter and "\t" is Tab.
  void type(std::string_view text);

  /// Focuses a field and replaces its text, with one `input`. `change` waits for blur or Enter.
  void fill(const Node& field, std::string_view text);
  /// Sets a field's value without focusing it, then sends `input` and `change`.
  void change(const Node& field, std::string_view value);
  /// Picks by value, or else by label. Fails with "no-such-option" if no enabled option matches.
  void select_option(const Node& select, std::string_view value);
  /// Clicks the target unless it is in that state already. The app may refuse the change.
  void set_checked(const Node& target, bool checked);
  /// As `requestSubmit` does, for a form or an element in one.
  void submit(const Node& target);
  /// Does nothing to an element that is not focusable.
  void focus(const Node& target);
  /// Does nothing to an element that does not have focus.
  void blur(const Node& target);
  /// Focuses a text field. Until the end, its input is composing and the model's writes wait.
  void composition_start(const Node& field);
  void composition_end(const Node& field);
  /// A bubbling event whose text is `detail`.
  void custom_event(const Node& target, std::string_view name, std::string_view detail);

  // Input as a device gives it, from whatever has found the element under the pointer. A null
  // target is outside the window. Buttons are the DOM's: main 0, middle 1, secondary 2.

  void move(const Node* target, Pointer pointer);
  /// For a pointer that has stayed still while the target came under it.
  void hover(const Node* target, Pointer pointer);
  void button_down(const Node& target, Pointer pointer, int button);
  /// `clicks` is 2 at the end of a double click.
  void button_up(const Node* target, Pointer pointer, int button, int clicks);
  /// Sends `wheel`, and says whether to scroll.
  bool wheel(const Node& target, Pointer pointer, double delta_x, double delta_y);

  /// Returns the same as `key_down`.
  std::uint32_t key_press(const Key& key, std::string_view code, bool repeat);
  void key_release(const Key& key, std::string_view code);

  /// An input method's text so far, with the caret at a byte of it. Empty text abandons it.
  void compose(std::string_view text, std::size_t caret);
  /// An input method's finished text, which ends any composition.
  void commit(std::string_view text);

  /// Offsets are kept within the field's text. If it changes anything, it ends a composition.
  void select(const Node& field, Selection selection);
  /// Gives the keyboard to the window that has this root, and focus to what last had it there.
  void enter_window(const Node& root);

 private:
  Page& page() const { return *document_.page_; }

  Document& document_;
};

}  // namespace weft::document
