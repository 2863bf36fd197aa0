#pragma once

#include <string>

#include "trial.hpp"

/// The scene that every toolkit draws: a grid of cards, each with a label, a bar and a button.
namespace bench::board {

struct Size {
  int width = 0, height = 0;
};

inline constexpr Size window{1920, 1080};
inline constexpr int columns = 20, rows = 12, count = columns * rows;
/// Between cards, and half of it around them.
inline constexpr int gap = 6;

// A card's parts are stacked from its top.
inline constexpr int inset = 7;  ///< with the border
inline constexpr int spacing = 4;
inline constexpr Size label_size{70, 16};
inline constexpr int bar_height = 8, button_height = 24;
inline constexpr int font_size = 12;
inline constexpr char button[] = "Open";

/// A step's labels have not been shown before, so that no toolkit has them in a cache.
inline std::string label(int card, int step) {
  return "Job " + std::to_string(10'000 + (step * count) + card);
}

constexpr int percent(int card) { return card * 37 % 101; }

constexpr int card_to_update(int step) { return step * 101 % count; }

/// Cards come out at whole pixels in both sizes.
constexpr Size size_at(int step) { return step % 2 == 0 ? window : Size{1800, 1020}; }

/// For the peers that have no layout of their own.
constexpr Rect rect(int card) {
  constexpr int across = window.width / columns, down = window.height / rows;
  const int x = (card % columns * across) + (gap / 2), y = (card / columns * down) + (gap / 2);
  return {double(x), double(y), across - gap, down - gap};
}

}  // namespace bench::board
