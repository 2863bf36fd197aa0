#pragma once

#include <cstdint>
#include <string_view>

#include "tab.hpp"

namespace weft::drivers {

/// In the viewport, in CSS pixels.
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

/// A mouse and a keyboard, whose events the page trusts. Each returns once the page has had it.
class Input {
 public:
  /// Each value is its bit in `MouseEvent.buttons`.
  enum class Button : std::uint8_t { none = 0, left = 1, right = 2 };

  explicit Input(Tab& tab) : tab_(tab) {}

  void move_to(Point point);
  void press(Button button, int click_count = 1);
  void release(Button button, int click_count = 1);

  /// Unless `types` is set, the key gives no character: an input method has taken it.
  void key_down(const spec::Chord& chord, bool types);
  void key_up(const spec::Chord& chord);
  void insert_text(std::string_view text);
  void write_clipboard(std::string_view text);

  /// Undoes what would outlast the page: a held button, the pointer's place and the clipboard.
  void reset();

 private:
  static constexpr Point outside{-1, -1};

  void send_mouse(std::string_view type, Button button, int click_count);

  Tab& tab_;
  Point place_ = outside;
  Button held_ = Button::none;
  bool may_have_copied_ = false;
};

/// Whether the key is one character, rather than a name such as "Enter".
bool is_character(std::string_view key);

}  // namespace weft::drivers
