#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "vantage.hpp"

namespace weft::screen {

/// The parts of boxes that touch an area, in CSS's order from back to front. Painting and hit
/// testing both read one, so what is seen is what is clicked.
class Stack {
 public:
  enum class Part : std::uint8_t { face, content, outline, bars, layer_start, layer_end };

  struct Rank {
    int z_index = 0;
    std::uint32_t lift = 0;  ///< zero in the flow; positioned boxes count up in tree order
    bool outline = false;

    friend auto operator<=>(const Rank&, const Rank&) = default;
  };

  /// Beneath a box that is scaled or rotated, places are as they would be if it were not.
  struct Item {
    Part part;
    int clip;
    Rank rank;
    Box* box;
    Point corner;  ///< scrolled, for content
    Rect area;     ///< what is left of the area; for a layer, that which its items get
    Rect ink;
  };

  struct Clip {
    int outer;
    const Box* box;
    Point corner;
  };

  /// A rotated box is painted whole, so it gets all of its parts that are within the `window`.
  void collect_to_paint(Box& root, const Rect& area, const Rect& window);
  void collect_to_hit(Box& root, Point point);

  const std::vector<Item>& items() const { return items_; }
  const Clip& clip(int index) const { return clips_[index]; }

 private:
  void collect(Box& root, const Rect& area);
  void add(Box& box, const Vantage& outer, Rank rank);
  void add_context(Box& box, const Vantage& outer);
  void add_warped(Box& box, const Vantage& outer, const Item& start);
  void add_parts(Box& box, const Vantage& outer, Rank rank);

  std::vector<Item> items_;
  std::vector<Clip> clips_;
  std::optional<Rect> window_;  ///< while painting
  std::uint32_t lifts_ = 0;
};

}  // namespace weft::screen
