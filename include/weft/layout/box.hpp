#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/base/geometry.hpp>
#include <weft/layout/style.hpp>

namespace weft::layout {

/// What a leaf holds, such as text. Sizes are those of the content box.
class Content {
 public:
  struct Extent {
    double height = 0;
    double baseline = 0;  ///< the first line's, from the top
  };

  virtual double min_content_width() = 0;
  virtual double max_content_width() = 0;
  virtual Extent extent_at(double width) = 0;

 protected:
  ~Content() = default;
};

/// A box in a tree that its user owns. Each setter notes what must be laid out again.
class Box {
 public:
  Box();
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  /// Leaves its parent and orphans its children, in any order of destruction, at constant cost for
  /// each. Its parent must be given `set_children` before it is next read or laid out.
  ~Box();

  /// The style is shared, not copied: it must not change while a box has it.
  void set_style(const Style& style);
  /// Takes each from any parent that it had. One that stays keeps what it has worked out.
  void set_children(std::span<Box* const> children);
  /// Makes it a leaf, or with null a container. Call it again when the content has changed.
  void set_content(Content* content);

  const Style& style() const;
  Box* parent() const;
  std::span<Box* const> children() const;

  /// The border box, from the corner of its parent's. It is neither rounded nor scrolled.
  const geometry::Rect& rect() const;
  const geometry::Edges<double>& padding() const;
};

/// Brings the tree up to date. The root is a child of a block of the viewport's size.
///
/// `placed` is called, children first, for each box whose rectangle or padding has changed and
/// each that was laid out again. Returns how many were laid out again.
std::size_t lay_out(Box& root, geometry::Size viewport, FunctionRef<void(Box&)> placed);

}  // namespace weft::layout
