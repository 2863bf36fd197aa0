#pragma once

#include <optional>
#include <typeinfo>

#include <weft/layout/box.hpp>

#include "canvas.hpp"
#include "extents.hpp"

namespace weft::screen {

/// What a leaf box shows. Rectangles are from the box's corner, before it is scrolled.
class Leaf : public layout::Content {
 public:
  struct Fit {
    Rect ink;
    Rect body;                    ///< what can be scrolled to
    std::optional<Rect> changed;  ///< since the last fit, if it knows that to be less than all
  };

  Leaf() = default;
  Leaf(const Leaf&) = delete;
  Leaf& operator=(const Leaf&) = delete;
  virtual ~Leaf() = default;

  /// Takes its place in the box, which has been laid out.
  virtual Fit fit(Box& box) = 0;
  virtual void paint(Canvas& canvas, const Box& box, Point corner) = 0;

  /// Null if it is another kind.
  template <class T>
  T* as() {
    return typeid(*this) == typeid(T) ? static_cast<T*>(this) : nullptr;
  }
};

}  // namespace weft::screen
