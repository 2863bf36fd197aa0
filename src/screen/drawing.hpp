#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/render/path.hpp>

#include "box.hpp"

namespace weft::screen {

/// Draws each path once for each size, so that a thousand ticks are one bitmap.
class Stencils {
 public:
  /// It lasts until `trim`.
  const Bitmap& of(const std::string& path, const render::PathPaint& paint,
                   const render::Transform& transform);
  void trim();

 private:
  std::unordered_map<std::string, Bitmap> drawn_;
  std::size_t bytes_ = 0;
};

/// An `svg` and its paths.
class Drawing final : public Leaf {
 public:
  explicit Drawing(Stencils& stencils) : stencils_(stencils) {}

  void read(const Box& box);

  Kind kind() override { return Kind::image; }
  double natural_ratio() override { return view_box_ ? view_box_->width / view_box_->height : 0; }
  double min_content_width() override { return 0; }
  double max_content_width() override { return default_size.width; }
  Extent extent_at(double width) override;

  Fit fit(Box& box) override { return {.ink = box.content_box()}; }
  void paint(Canvas& canvas, const Box& box, Point corner) override;

 private:
  static constexpr geometry::Size default_size{.width = 300, .height = 150};

  /// A path's fill or its stroke.
  struct Mark {
    std::string path;
    render::PathPaint paint;
    Color color;
    double opacity;
  };

  void add_marks(const document::Node& path, Color current);

  Stencils& stencils_;
  std::optional<Rect> view_box_;
  std::vector<Mark> marks_;
};

}  // namespace weft::screen
