#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/base/geometry.hpp>
#include <weft/layout/memory.hpp>
#include <weft/layout/style.hpp>

namespace weft::layout {

/// `lay_out` refuses a tree with more levels than this.
inline constexpr int max_depth = 1024;

/// What a leaf holds, such as text. Sizes are those of the content box.
class Content {
 public:
  struct Extent {
    double height = 0;
    double baseline = 0;  ///< the first line's, from the top
  };

  enum class Kind : std::uint8_t {
    text,
    control,  ///< such as an input: a block does not stretch it
    image,    ///< a replaced element: nor does a grid, or a pair of insets
  };

  virtual Kind kind() { return Kind::text; }
  /// An image's width over its height, or zero. The style's `aspect_ratio` overrides it.
  virtual double natural_ratio() { return 0; }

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

  /// The style is shared, not copied: it must not change while a box has it. Setting the one that
  /// it has does nothing.
  void set_style(const Style& style);
  /// Takes each from any parent that it had. One that stays keeps what it has worked out.
  void set_children(std::span<Box* const> children);
  /// Makes it a leaf, or with null a container. Call it again when the content has changed.
  void set_content(Content* content);

  const Style& style() const { return *style_; }
  Box* parent() const { return parent_; }
  std::span<Box* const> children() const { return children_; }
  Content* content() const { return content_; }

  /// The border box, from the corner of its parent's. It is neither rounded nor scrolled. It is all
  /// zero at and below `Display::none`.
  const geometry::Rect& rect() const { return rect_; }
  const geometry::Edges<double>& padding() const { return padding_; }

 private:
  friend class Item;
  friend class Pass;

  void mark_stale();
  void join_dirty_list();
  void leave_dirty_list();
  void leave_parent();
  void close_gaps();

  const Style* style_;
  Content* content_ = nullptr;
  Box* parent_ = nullptr;
  std::vector<Box*> children_;  ///< null where one has left

  // The children that have a change at or below them.
  Box* first_dirty_ = nullptr;
  Box* next_dirty_ = nullptr;
  Box** dirty_link_ = nullptr;  ///< what points at this box, while it is in its parent's list

  geometry::Rect rect_;
  geometry::Edges<double> padding_;
  Question arrangement_;  ///< what its parent last settled on
  Memory memory_;
  std::unique_ptr<geometry::Rect> anchor_;  ///< out of flow, the area of its static position

  std::uint32_t index_ = 0;
  float natural_ratio_ = 0;
  Content::Kind kind_ = Content::Kind::text;
  std::uint8_t escapes_ = 0;  ///< the kinds of box below it whose containing block is above it
  bool stale_ = true;         ///< its answers may be wrong
  bool restyled_ = true;      ///< what its parent reads without asking has changed
  bool unarranged_ = true;    ///< its children must be placed again
  bool moved_ = true;
  bool anchored_ = false;
  bool has_gaps_ = false;
};

/// Brings the tree up to date. The root is a child of a block of the viewport's size. Where that
/// is infinite, the block fits the root.
///
/// `placed` is called, children first, for each box whose rectangle or padding has changed and
/// each that was laid out again; it must not change the tree. Returns how many were laid out again.
///
/// Fails with "layout-too-deep" past `max_depth`. After any failure, the next call finishes the
/// work.
std::size_t lay_out(Box& root, geometry::Size viewport, FunctionRef<void(Box&)> placed);

}  // namespace weft::layout
