#pragma once

#include <optional>

#include <weft/document/user.hpp>
#include <weft/editing/boundaries.hpp>
#include <weft/screen/input.hpp>

#include "locate.hpp"

namespace weft::screen {

class Pane;
class Stage;

/// Turns one window's input into what a user does to the document, and does for itself what needs
/// geometry: scrolling, and selecting with the pointer.
class Controls {
 public:
  Controls(Stage& stage, Pane& pane) : stage_(stage), pane_(pane) {}

  void take(const Input& input);

  /// Finds what is under a pointer that has stayed still while the boxes moved.
  void hover_again();
  /// Starts a selection, if the main button is going down in this window. Says whether it is.
  bool start_selecting(const document::Node& field);
  /// The same outside a field.
  void start_selecting_prose(const document::Node& element);
  /// Call it before released boxes are freed.
  void forget_released();

  bool active() const { return active_; }
  /// Whether a key is being delivered to this window.
  bool typing() const { return typing_; }
  Cursor cursor() const;

 private:
  struct ThumbDrag {
    Axis axis;
    Point grip;  ///< from the thumb's corner
  };

  struct TextDrag {
    const document::Node* field;
    int clicks;
    editing::Range start;
  };

  void handle(const PointerMoved& input);
  void handle(const PointerLeft& input);
  void handle(const ButtonPressed& input);
  void handle(const ButtonReleased& input);
  void handle(const WheelTurned& input);
  void handle(const Pinched& input);
  void handle(const KeyPressed& input);
  void handle(const KeyReleased& input);
  void handle(const TextComposed& input);
  void handle(const TextCommitted& input);
  void handle(const Activated& input);

  document::User user() const;
  /// Notes where the pointer is, and finds what is there.
  Hit point_at(Point at, std::uint32_t modifiers);
  Point pointer_in(const Box& box) const;
  /// Gives this window the keyboard, and keeps in view a caret that `action` moves.
  void type(FunctionRef<void()> action);

  void light_bar(const Hit& hit);
  void grab_thumb(Axis axis);
  editing::Range unit_at_pointer(const TextDrag& drag) const;
  void extend_selection();
  void extend_prose_selection();

  Stage& stage_;
  Pane& pane_;
  std::optional<document::Pointer> pointer_;
  int clicks_ = 1;
  bool pressing_ = false;  ///< while the main button's press is being delivered
  bool selecting_prose_ = false;
  bool typing_ = false;
  bool active_ = true;
  Box* bar_box_ = nullptr;  ///< whose scroll bar is under the pointer, or is being dragged
  std::optional<ThumbDrag> thumb_drag_;
  std::optional<TextDrag> text_drag_;
};

}  // namespace weft::screen
