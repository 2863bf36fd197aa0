#pragma once

#include <initializer_list>
#include <span>
#include <type_traits>
#include <utility>

#include <weft/style/family.hpp>
#include <weft/style/values.hpp>

namespace weft {

/// The style properties, as chained setters. Elements and `Style` both have them, and each means
/// what it does in CSS. Of two settings for one property, the later wins.
///
///     ui::column().width(320).padding(16).radius(8).background(ui::theme::surface)
class Styled {
  using P = style::Property;
  using K = style::Keyword;
  using Terms = std::span<const style::Term>;

 public:
  // Size and place

  /// The size that it asks for.
  constexpr auto width(this auto self, Length length) {
    return set(std::move(self), P::width, length);
  }
  constexpr auto height(this auto self, Length length) {
    return set(std::move(self), P::height, length);
  }

  /// Limits on its size, which win over `width` and `height`.
  constexpr auto min_width(this auto self, Length length) {
    return set(std::move(self), P::min_width, length);
  }
  constexpr auto min_height(this auto self, Length length) {
    return set(std::move(self), P::min_height, length);
  }
  constexpr auto max_width(this auto self, Length length) {
    return set(std::move(self), P::max_width, length);
  }
  constexpr auto max_height(this auto self, Length length) {
    return set(std::move(self), P::max_height, length);
  }

  /// Its width divided by its height, for when only one of them is known.
  constexpr auto aspect_ratio(this auto self, double ratio) {
    return set(std::move(self), P::aspect_ratio, number(ratio));
  }

  /// Makes sizes include padding and border, as they do throughout `weft::ui`.
  constexpr auto border_box(this auto self) {
    return set(std::move(self), P::box_sizing, K::border_box);
  }

  /// Space outside its border.
  constexpr auto margin(this auto self, Length all) { return set(std::move(self), P::margin, all); }
  constexpr auto margin(this auto self, Length vertical, Length horizontal) {
    put(self, P::margin, vertical, horizontal);
    return self;
  }
  constexpr auto margin(this auto self, Length top, Length right, Length bottom, Length left) {
    put(self, P::margin, top, right, bottom, left);
    return self;
  }

  /// Space between its border and its content.
  constexpr auto padding(this auto self, Length all) {
    return set(std::move(self), P::padding, all);
  }
  constexpr auto padding(this auto self, Length vertical, Length horizontal) {
    put(self, P::padding, vertical, horizontal);
    return self;
  }
  constexpr auto padding(this auto self, Length top, Length right, Length bottom, Length left) {
    put(self, P::padding, top, right, bottom, left);
    return self;
  }

  /// Lets `top`, `right`, `bottom` and `left` place it.
  constexpr auto position(this auto self, Position how) {
    return set(std::move(self), P::position, how);
  }

  /// Offsets for a box that has a `position`.
  constexpr auto top(this auto self, Length length) { return set(std::move(self), P::top, length); }
  constexpr auto right(this auto self, Length length) {
    return set(std::move(self), P::right, length);
  }
  constexpr auto bottom(this auto self, Length length) {
    return set(std::move(self), P::bottom, length);
  }
  constexpr auto left(this auto self, Length length) {
    return set(std::move(self), P::left, length);
  }

  /// A higher level is painted over a lower one. It needs a `position`, or a flex or grid parent.
  constexpr auto z_index(this auto self, int level) {
    return set(std::move(self), P::z_index, number(level));
  }

  // Flexbox and grid

  /// Lays its children out as a flex box or a grid, or takes it out of the layout.
  constexpr auto display(this auto self, Display how) {
    return set(std::move(self), P::display, how);
  }
  /// Whether a flex box's children run across or down.
  constexpr auto direction(this auto self, Direction axis) {
    return set(std::move(self), P::flex_direction, axis);
  }
  /// Lets a flex box's children go on to further lines.
  constexpr auto wrap(this auto self) { return set(std::move(self), P::flex_wrap, K::wrap); }
  /// Space between its children.
  constexpr auto gap(this auto self, Length length) { return set(std::move(self), P::gap, length); }
  constexpr auto gap(this auto self, Length rows, Length columns) {
    put(self, P::gap, rows, columns);
    return self;
  }
  /// Its share of the free space along its parent's main axis.
  constexpr auto grow(this auto self, double share = 1) {
    return set(std::move(self), P::flex_grow, number(share));
  }
  /// Its share of what must be given up when its siblings do not fit. Zero keeps its size.
  constexpr auto shrink(this auto self, double share) {
    return set(std::move(self), P::flex_shrink, number(share));
  }
  /// Its size along its parent's main axis, before it grows or shrinks.
  constexpr auto basis(this auto self, Length length) {
    return set(std::move(self), P::flex_basis, length);
  }
  /// Places its children across the main axis.
  constexpr auto align(this auto self, Align how) {
    return set(std::move(self), P::align_items, how);
  }
  /// Places it across its parent's main axis, whatever the parent's `align`.
  constexpr auto align_self(this auto self, Align how) {
    return set(std::move(self), P::align_self, how);
  }
  /// Places its children along the main axis.
  constexpr auto justify(this auto self, Justify how) {
    return set(std::move(self), P::justify_content, how);
  }

  /// The sizes of a grid's tracks, as in `columns({120, fr(1)})`.
  constexpr auto columns(this auto self, std::initializer_list<Length> tracks) {
    put_list(self, P::grid_template_columns, tracks);
    return self;
  }
  constexpr auto rows(this auto self, std::initializer_list<Length> tracks) {
    put_list(self, P::grid_template_rows, tracks);
    return self;
  }

  /// How many of its grid's tracks it covers.
  constexpr auto column_span(this auto self, int count) {
    put(self, P::grid_column, K::span, number(count));
    return self;
  }
  constexpr auto row_span(this auto self, int count) {
    put(self, P::grid_row, K::span, number(count));
    return self;
  }

  /// Shows, clips or scrolls the content that does not fit.
  constexpr auto overflow(this auto self, Overflow how) {
    return set(std::move(self), P::overflow, how);
  }

  // Paint

  /// Fills the box.
  constexpr auto background(this auto self, Color color) {
    return set(std::move(self), P::background, color);
  }
  /// Paints over the background's colour. A colour that is set later clears it.
  constexpr auto background(this auto self, Gradient gradient) {
    put(self, P::background_image, angle(gradient.degrees), gradient.from, gradient.to);
    return self;
  }
  /// The colour of its text, which its children inherit.
  constexpr auto color(this auto self, Color color) {
    return set(std::move(self), P::color, color);
  }
  /// The colour of a field's caret, which is otherwise that of its text.
  constexpr auto caret_color(this auto self, Color color) {
    return set(std::move(self), P::caret_color, color);
  }
  /// From 0 to 1, for it and its children together.
  constexpr auto opacity(this auto self, double amount) {
    return set(std::move(self), P::opacity, number(amount));
  }
  /// A solid line on all four sides.
  constexpr auto border(this auto self, Length width, Color color) {
    put(self, P::border_style, K::solid);
    put(self, P::border_width, width);
    put(self, P::border_color, color);
    return self;
  }
  /// Gives each side a width of its own. Call `border` first.
  constexpr auto border_width(this auto self, Length top, Length right, Length bottom,
                              Length left) {
    put(self, P::border_width, top, right, bottom, left);
    return self;
  }
  /// Recolours the line that `border` gave.
  constexpr auto border_color(this auto self, Color color) {
    return set(std::move(self), P::border_color, color);
  }
  /// Rounds its corners.
  constexpr auto radius(this auto self, Length length) {
    return set(std::move(self), P::border_radius, length);
  }
  /// Casts a shadow outside its border.
  constexpr auto shadow(this auto self, Shadow cast) {
    put(self, P::box_shadow, Length(cast.x), Length(cast.y), Length(cast.blur), Length(cast.spread),
        cast.color);
    return self;
  }
  /// A solid line that is `offset` outside its border, and takes no room.
  constexpr auto outline(this auto self, Length width, Color color, Length offset = 0) {
    put(self, P::outline, width, K::solid, color);
    put(self, P::outline_offset, offset);
    return self;
  }
  /// Turns off the browser's own drawing of a control.
  constexpr auto no_appearance(this auto self) {
    return set(std::move(self), P::appearance, K::none);
  }

  /// These do not compile: a setter takes a value. To follow a signal, give `Box::style` a lambda.
  template <std::invocable Source>
  constexpr auto color(this auto self, const Source& /*source*/) {
    detail::refuse_source<Source>();
    return self;
  }
  constexpr auto background(this auto self, const std::invocable auto& source) {
    return self.color(source);
  }

  // The theme, for it and all that it holds

  /// Replaces a token's colour.
  constexpr auto recolor(this auto self, ColorToken token, Color color) {
    color.token = token.number;
    return set(std::move(self), P::token, color);
  }
  /// Chooses light or dark. A text colour that it inherits stays as it was.
  constexpr auto color_scheme(this auto self, ColorScheme scheme) {
    return set(std::move(self), P::color_scheme, scheme);
  }
  /// Turns high contrast on or off.
  constexpr auto contrast(this auto self, Contrast level) {
    const Length amount = percent(level == Contrast::high ? style::high_contrast_percent : 0);
    return set(std::move(self), P::token, level == Contrast::inherit ? Length(K::inherit) : amount);
  }

  // Transforms, which layout ignores

  /// Moves it, after any scaling and rotation. Its neighbours stay where they are.
  constexpr auto translate(this auto self, Length x, Length y) {
    put(self, P::translate, x, y);
    return self;
  }
  /// Scales it about its centre.
  constexpr auto scale(this auto self, double factor) {
    return set(std::move(self), P::scale, number(factor));
  }
  /// Turns it clockwise about its centre.
  constexpr auto rotate(this auto self, double degrees) {
    return set(std::move(self), P::rotate, angle(degrees));
  }

  // Text

  /// The family of its text.
  constexpr auto font(this auto self, Font family) {
    return set(std::move(self), P::font_family, family);
  }
  /// A family of the app's `ASSETS`, as its files name it: "Inter" for Inter-Bold.ttf. Characters
  /// that it lacks come from `Font::sans`.
  constexpr auto font(this auto self, std::string_view family) {
    const style::Term terms[] = {
        {P::font_family, {}, style::Unit::family, 0, style::family_code(family)},
        term(P::more, Font::sans)};
    self.add_terms(terms, style::State::always);
    return self;
  }
  /// The size of its text. Here `em` is a multiple of the parent's.
  constexpr auto font_size(this auto self, Length length) {
    return set(std::move(self), P::font_size, length);
  }
  /// 400 is normal, and 700 is bold.
  constexpr auto font_weight(this auto self, int weight) {
    return set(std::move(self), P::font_weight, number(weight));
  }
  /// Slants its text.
  constexpr auto italic(this auto self) { return set(std::move(self), P::font_style, K::italic); }
  /// The distance between lines, as a multiple of the font's size.
  constexpr auto line_height(this auto self, double factor) {
    return set(std::move(self), P::line_height, number(factor));
  }
  /// Places each line within the box.
  constexpr auto text_align(this auto self, TextAlign how) {
    return set(std::move(self), P::text_align, how);
  }
  /// Underlines its text or strikes it through.
  constexpr auto decoration(this auto self, Decoration line) {
    return set(std::move(self), P::text_decoration, line);
  }
  /// Keeps its text to one line.
  constexpr auto no_wrap(this auto self) { return set(std::move(self), P::white_space, K::nowrap); }
  /// Shows spaces and line ends as they are, and still wraps.
  constexpr auto pre_wrap(this auto self) {
    return set(std::move(self), P::white_space, K::pre_wrap);
  }
  /// Lets a word that is too long for a line be broken.
  constexpr auto break_words(this auto self) {
    return set(std::move(self), P::overflow_wrap, K::anywhere);
  }
  /// Keeps to one line, and ends it with "…" if the text does not fit.
  constexpr auto ellipsis(this auto self) {
    put(self, P::white_space, K::nowrap);
    put(self, P::overflow, K::hidden);
    put(self, P::text_overflow, K::ellipsis);
    return self;
  }

  // Pointer

  /// The pointer's shape while that is over it.
  constexpr auto cursor(this auto self, Cursor shape) {
    return set(std::move(self), P::cursor, shape);
  }
  /// Lets the pointer reach whatever is beneath it.
  constexpr auto ignore_pointer(this auto self) {
    return set(std::move(self), P::pointer_events, K::none);
  }
  /// Lets the user select and copy its text on the desktop, as a browser does everywhere.
  constexpr auto selectable(this auto self) {
    return set(std::move(self), P::user_select, K::text);
  }
  /// Keeps the user from selecting its text.
  constexpr auto unselectable(this auto self) {
    return set(std::move(self), P::user_select, K::none);
  }

  /// Makes touches pointer events alone: the host neither scrolls nor zooms for them.
  constexpr auto no_touch_action(this auto self) {
    return set(std::move(self), P::touch_action, K::none);
  }
  /// Takes away the grip by which a browser lets a text area be resized.
  constexpr auto no_resize(this auto self) { return set(std::move(self), P::resize, K::none); }
  /// Keeps a browser from scrolling to make up for content that moves.
  constexpr auto no_scroll_anchor(this auto self) {
    return set(std::move(self), P::overflow_anchor, K::none);
  }

  // States

  /// A `Style` for while the pointer is over it. Of two states that hold at once, the one further
  /// down here wins.
  constexpr auto when_hovered(this auto self, Terms terms) {
    self.add_terms(terms, style::State::hovered);
    return self;
  }
  /// A `Style` for while the pointer is held down on it.
  constexpr auto when_pressed(this auto self, Terms terms) {
    self.add_terms(terms, style::State::pressed);
    return self;
  }
  /// A `Style` for while it is checked.
  constexpr auto when_checked(this auto self, Terms terms) {
    self.add_terms(terms, style::State::checked);
    return self;
  }
  /// A `Style` for while it has `aria-current`.
  constexpr auto when_current(this auto self, Terms terms) {
    self.add_terms(terms, style::State::current);
    return self;
  }
  /// A `Style` for while it has focus that should be shown, as with `:focus-visible`.
  constexpr auto when_focused(this auto self, Terms terms) {
    self.add_terms(terms, style::State::focused);
    return self;
  }
  /// A `Style` for while it is disabled.
  constexpr auto when_disabled(this auto self, Terms terms) {
    self.add_terms(terms, style::State::disabled);
    return self;
  }

 private:
  static constexpr Length number(double amount) { return {amount, style::Unit::number}; }
  static constexpr Length angle(double degrees) { return {degrees, style::Unit::deg}; }

  template <class Value>
  static constexpr style::Term term(P property, Value value) {
    if constexpr (std::is_same_v<Value, Color>) {
      return {property, {}, style::Unit::color, value.token, value.light, value.dark};
    } else if constexpr (std::is_enum_v<Value>) {
      return {property, {}, style::Unit::keyword, 0, std::to_underlying(value)};
    } else {
      return {property, {}, value.unit, 0, value.bits};
    }
  }

  static constexpr void put(auto& self, P property, auto first, auto... more) {
    const style::Term terms[] = {term(property, first), term(P::more, more)...};
    self.add_terms(terms, style::State::always);
  }

  static constexpr void put_list(auto& self, P property, std::initializer_list<Length> values) {
    for (const Length value : values) put(self, std::exchange(property, P::more), value);
  }

  static constexpr auto set(auto self, P property, auto value) {
    put(self, property, value);
    return self;
  }
};

}  // namespace weft
