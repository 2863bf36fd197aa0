#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include <weft/base/geometry.hpp>

/// What a person does to a window. Points are CSS pixels from its corner, and modifiers are
/// `protocol::EventFlags`.
namespace weft::screen {

/// A mouse's buttons, with the DOM's numbers.
enum class Button : std::uint8_t { main, middle, secondary };

/// The pointer has come to a place.
struct PointerMoved {
  /// Where, and with which keys held.
  geometry::Point at;
  std::uint32_t modifiers = 0;
};

/// The pointer has left the window.
struct PointerLeft {};

/// A mouse's button has gone down.
struct ButtonPressed {
  /// Where, with which keys held, and which button.
  geometry::Point at;
  std::uint32_t modifiers = 0;
  Button button = Button::main;
  int clicks = 1;  ///< 2 for the second press of a double click
};

/// A mouse's button has come up.
struct ButtonReleased {
  /// Where, with which keys held, and which button.
  geometry::Point at;
  std::uint32_t modifiers = 0;
  Button button = Button::main;
};

/// A wheel or a touchpad has scrolled.
struct WheelTurned {
  /// A touchpad gives pixels, and a wheel notches.
  enum class Unit : std::uint8_t { pixels, notches };

  /// Where, and with which keys held.
  geometry::Point at;
  std::uint32_t modifiers = 0;
  geometry::Point delta;     ///< positive scrolls to the right and down
  Unit unit = Unit::pixels;  ///< of `delta`
};

/// Two fingers on a touchpad have spread or closed.
struct Pinched {
  geometry::Point at;  ///< where the pointer is
  double factor = 1;   ///< since the last one; more than 1 spreads
};

/// A key has gone down.
struct KeyPressed {
  std::string name;             ///< the DOM's `key`
  std::string code;             ///< the DOM's `code`
  std::uint32_t modifiers = 0;  ///< the keys that are held
  bool repeat = false;          ///< it was down already
};

/// A key has come up.
struct KeyReleased {
  /// As in `KeyPressed`.
  std::string name;
  std::string code;
  std::uint32_t modifiers = 0;
};

/// An input method's text so far. Empty text abandons it.
struct TextComposed {
  std::string text;       ///< in UTF-8
  std::size_t caret = 0;  ///< a byte of `text`
};

/// An input method's finished text, which ends any composition.
struct TextCommitted {
  std::string text;  ///< in UTF-8
};

/// The window has gained or lost the keyboard.
struct Activated {
  bool active = true;  ///< whether it has it now
};

/// Any of these.
using Input =
    std::variant<PointerMoved, PointerLeft, ButtonPressed, ButtonReleased, WheelTurned, Pinched,
                 KeyPressed, KeyReleased, TextComposed, TextCommitted, Activated>;

}  // namespace weft::screen
