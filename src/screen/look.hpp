#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <weft/layout/style.hpp>
#include <weft/style/values.hpp>
#include <weft/text/paragraph.hpp>

#include "palette.hpp"

namespace weft::screen {

enum class Spacing : std::uint8_t { collapsed, one_line, kept };

inline constexpr Color plain_text_color = light_dark(rgb(0x000000), rgb(0xffffff));

/// What an element hands down to its children. The initial values are those of an app's own page.
struct Heritage {
  Color color = plain_text_color;
  std::optional<Color> caret_color;
  Palette palette;
  text::Font font;
  float line_height = 1.5;  ///< times the font's size, or zero for the font's own
  text::Align align = text::Align::start;
  Spacing spacing = Spacing::collapsed;
  Cursor cursor = Cursor::arrow;
  bool underlined = false;
  bool struck = false;
  bool breaks_words = false;
  bool ignores_pointer = false;
  bool selectable = false;
  bool right_to_left = false;
  bool makes_items = false;  ///< it is a flex or grid container, so no child is inline
  bool cuts_off = false;     ///< a box clips, between here and an absolute child's container

  text::TextStyle text_style() const { return {font, line_height * font.size}; }

  friend bool operator==(const Heritage&, const Heritage&) = default;
};

/// What an element is made of, beside its children.
enum class Substance : std::uint8_t {
  plain,
  button,
  toggle,
  line_field,
  area_field,
  image,
  drawing
};

/// All that decides a look.
struct Recipe {
  Heritage inherited;
  Substance substance = Substance::plain;
  bool inline_by_default = false;
  bool hidden = false;
  bool is_window = false;
  bool is_layer = false;
  /// It is a block of inline controls or pictures, which a wrapping row stands in for.
  bool lines_up = false;
  /// Those that hold now, weakest first.
  std::vector<style::Term> terms;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

struct Outline {
  float width = 0;
  float offset = 0;
  Color color;
};

/// An element's computed style. Equal recipes share one.
struct Look {
  explicit Look(const Recipe& recipe);

  bool hidden() const { return layout.display == layout::Display::none; }
  bool positioned() const { return layout.position != layout::Position::in_flow; }
  bool clips() const { return layout.overflow_y != layout::Overflow::visible; }
  bool scrolls() const { return layout.overflow_y == layout::Overflow::scroll; }
  bool warps() const { return scale != 1 || degrees != 0; }
  /// Whether it is a stacking context: painted as one, with all that it holds.
  bool stacks() const { return z_index.has_value(); }

  text::Format text_format() const;

  Heritage inherited;
  Heritage heritage;
  layout::Style layout;
  Substance substance;
  bool is_inline = false;
  /// Whether its box is a child of its window's root, and not of its parent's box.
  bool is_layer = false;
  /// Whether it is out of the flow, and so escapes a box that clips or scrolls its parent.
  bool escapes = false;
  bool decorated = false;  ///< whether it paints anything of its own
  bool ellipsis = false;

  Color background;
  std::optional<Gradient> gradient;
  Color border_color;
  layout::Length radius = layout::px(0);
  Shadow shadow;
  Outline outline;

  float opacity = 1;
  std::optional<int> z_index;
  layout::Length translate_x = layout::px(0), translate_y = layout::px(0);
  float scale = 1;
  float degrees = 0;
};

/// In pixels, where a percentage is of `whole`.
inline double resolve(layout::Length length, double whole) {
  return length.unit == layout::Length::Unit::percent ? length.amount * whole / 100 : length.amount;
}

}  // namespace weft::screen
