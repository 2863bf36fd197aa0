#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <weft/base/geometry.hpp>

/// The CSS properties that place a box, with CSS's meanings and initial values.
namespace weft::layout {

struct Length {
  /// Only a track can be in `fr`. A `flex_basis` of `max_content` is CSS's `content`.
  enum class Unit : std::uint8_t {
    automatic,
    px,
    percent,
    fr,
    min_content,
    max_content,
    fit_content,
  };

  float amount = 0;
  Unit unit = Unit::automatic;

  friend constexpr bool operator==(Length, Length) = default;
};

constexpr Length px(float amount) { return {.amount = amount, .unit = Length::Unit::px}; }
/// A hundred is the whole.
constexpr Length percent(float amount) { return {.amount = amount, .unit = Length::Unit::percent}; }
constexpr Length fr(float amount) { return {.amount = amount, .unit = Length::Unit::fr}; }

enum class Display : std::uint8_t { none, block, flex, grid };
/// An absolute box is placed in its nearest ancestor that is not `in_flow`; a fixed one, or one
/// with no such ancestor, in the viewport.
enum class Position : std::uint8_t { in_flow, relative, absolute, fixed };
enum class Overflow : std::uint8_t { visible, clip, hidden, scroll };
enum class FlexDirection : std::uint8_t { row, column, row_reverse, column_reverse };
enum class FlexWrap : std::uint8_t { no_wrap, wrap, wrap_reverse };
enum class GridFlow : std::uint8_t { row, column, row_dense, column_dense };

/// `normal` is also `align-self: auto`.
enum class Alignment : std::uint8_t {
  normal,
  start,
  end,
  flex_start,
  flex_end,
  center,
  baseline,
  stretch,
  space_between,
  space_around,
  space_evenly,
  safe_end,
  safe_flex_start,
  safe_flex_end,
  safe_center,
};

/// Grid lines, spans and the count of explicit tracks are clamped to this.
inline constexpr int max_grid_line = 10'000;

/// `minmax(min, max)`. A plain length is both.
struct Track {
  Length min;
  Length max;
  bool fit_content = false;  ///< makes it `fit-content(max)`

  friend constexpr bool operator==(Track, Track) = default;
};

struct Tracks {
  std::vector<Track> listed;
  /// `repeat(auto-fill, ...)`, which comes after the first `repeat_after` of those listed.
  std::vector<Track> repeated;
  std::size_t repeat_after = 0;
  bool auto_fit = false;  ///< repeated tracks with no item collapse

  friend bool operator==(const Tracks&, const Tracks&) = default;
};

/// One end of an item's place in a grid. With neither a line nor a span it is `auto`.
struct GridLine {
  int line = 0;
  int span = 0;

  friend constexpr bool operator==(GridLine, GridLine) = default;
};

struct Style {
  Display display = Display::block;
  Position position = Position::in_flow;
  bool contains_fixed = false;  ///< as a transformed box does; it must not be `in_flow`
  bool border_box = false;
  bool right_to_left = false;
  Overflow overflow_x = Overflow::visible;
  Overflow overflow_y = Overflow::visible;
  float scrollbar_width = 0;  ///< the room that each axis with `Overflow::scroll` keeps for its bar

  Length width, height, min_width, min_height, max_width, max_height;
  float aspect_ratio = 0;  ///< zero for none
  geometry::Edges<Length> inset;
  geometry::Edges<Length> margin{px(0), px(0), px(0), px(0)};
  geometry::Edges<Length> padding{px(0), px(0), px(0), px(0)};
  geometry::Edges<float> border;

  Length row_gap = px(0), column_gap = px(0);
  Alignment align_items{}, align_self{}, align_content{};
  Alignment justify_items{}, justify_self{}, justify_content{};

  FlexDirection flex_direction = FlexDirection::row;
  FlexWrap flex_wrap = FlexWrap::no_wrap;
  float flex_grow = 0;
  float flex_shrink = 1;
  Length flex_basis;

  Tracks template_rows, template_columns;
  std::vector<Track> auto_rows, auto_columns;
  GridFlow auto_flow = GridFlow::row;
  GridLine row_start, row_end, column_start, column_end;

  friend bool operator==(const Style&, const Style&) = default;
};

}  // namespace weft::layout
