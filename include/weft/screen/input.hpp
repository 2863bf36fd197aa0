#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include <weft/base/geometry.hpp>

/// What a person does to a window. Points are CSS pixels from its corner, and modifiers are
/// `protocol::EventFlags`.
namespace weft::screen {

/// The DOM's numbers.
enum class Button : std::uint8_t { main, middle, secondary };

struct PointerMoved {
  geometry::Point at;
  std::uint32_t modifiers = 0;
};

struct PointerLeft {};

struct ButtonPressed {
  geometry::Point at;
  std::uint32_t modifiers = 0;
  Button button = Button::main;
  int clicks = 1;  ///< 2 for the second press of a double click
};

struct ButtonReleased {
  geometry::Point at;
  std::uint32_t modifiers = 0;
  Button button = Button::main;
};

struct WheelTurned {
  enum class Unit : std::uint8_t { pixels, notches };

  geometry::Point at;
  std::uint32_t modifiers = 0;
  geometry::Point delta;  ///< positive scrolls to the right and down
  Unit unit = Unit::pixels;
};

struct Pinched {
  geometry::Point at;
  double factor = 1;  ///< since the last one; more than 1 spreads
};

struct KeyPressed {
  std::string name;  ///< the DOM's `key`
  std::string code;  ///< the DOM's `code`
  std::uint32_t modifiers = 0;
  bool repeat = false;
};

struct KeyReleased {
  std::string name;
  std::string code;
  std::uint32_t modifiers = 0;
};

/// An input method's text so far. Empty text abandons it.
struct TextComposed {
  std::string text;
  std::size_t caret = 0;  ///< a byte of `text`
};

/// An input method's finished text, which ends any composition.
struct TextCommitted {
  std::string text;
};

/// The window has gained or lost the keyboard.
struct Activated {
  bool active = true;
};

using Input =
    std::variant<PointerMoved, PointerLeft, ButtonPressed, ButtonReleased, WheelTurned, Pinched,
                 KeyPressed, KeyReleased, TextComposed, TextCommitted, Activated>;

}  // namespace weft::screen
