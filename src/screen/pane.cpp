#include "pane.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/base/metrics.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/document/state.hpp>

#include "editor.hpp"
#include "painter.hpp"
#include "scrolling.hpp"
#include "settle.hpp"
#include "stage.hpp"

namespace weft::screen {
namespace {

/// A browser's, behind a page.
constexpr Color canvas_color = light_dark(rgb(0xffffff), rgb(0x121212));
constexpr double most_pixels_across = 16384;

}  // namespace

Pane::Pane(Stage& stage, Box& root_box) : stage_(stage), root_(&root_box), controls_(stage, *this) {
  viewport_.size = preferred_size();
  root_->touch();
  damage_all();
}

const document::Node& Pane::root() const {
  return root_ && root_->node ? *root_->node : stage_.document.root();
}

std::string Pane::title() const {
  return std::string(root().attribute("data-weft-window").value_or(""));
}

geometry::Size Pane::preferred_size() const {
  const auto asked = [&](std::string_view name, double otherwise) {
    const double size = root().attribute(name).and_then(parse_number<double>).value_or(otherwise);
    return std::clamp(size, 1.0, most_pixels_across / 4);
  };
  const geometry::Size usual = Viewport().size;
  return {asked("data-weft-width", usual.width), asked("data-weft-height", usual.height)};
}

void Pane::request_close() {
  if (root_ && root_->node) {
    stage_.document.dispatch(root(), {.type = protocol::close_event, .bubbles = false});
  }
}

void Pane::set_viewport(const Viewport& viewport) {
  for (const double side : {viewport.size.width, viewport.size.height}) {
    if (side >= 0 && viewport.scale > 0 && side * viewport.scale <= most_pixels_across) continue;
    fail("out-of-range: a window's scale must be positive, and each side 0 to 16384 device pixels");
  }
  if (viewport == viewport_) return;
  if (viewport.scale != viewport_.scale) stage_.note_scale();
  viewport_ = viewport;
  if (root_) root_->touch();
  damage_all();
}

void Pane::send(const Input& input) {
  stage_.refresh();
  if (root_) controls_.take(input);
}

void Pane::place_boxes() {
  const std::size_t count = layout::lay_out(*root_, viewport_.size, [&](layout::Box& placed) {
    Box& box = Box::from(placed);
    box.content_changed = true;
    box.touch();
    if (box.node && box.node->listens_to(protocol::resize_event)) stage_.resized.push_back(&box);
  });
  detail::count(Metric::boxes_laid_out, static_cast<std::int64_t>(count));
}

void Pane::lay_out() {
  const Stopwatch stopwatch(spent.layout);
  try {
    place_boxes();
  } catch (const Error& error) {
    if (error.name() != "layout-too-deep") throw;
    // With no layout no input could arrive, not even that which would mend it.
    warn(error);
    cut_off_below(*root_, layout::max_depth - 1);
    place_boxes();
  }

  const Canvas canvas = canvas_for(pixel_bounds());
  const auto damage = [&](const Rect& ink) { damage_.add(canvas.cover(ink) & canvas.visible); };
  settle(*root_, {bounds(), viewport_.scale, damage, stage_.scrolled});
}

void Pane::damage_all() {
  damage_.clear();
  damage_.add(pixel_bounds());
}

std::span<const PixelRect> Pane::frame() {
  stage_.refresh();
  const PixelRect all = pixel_bounds();
  pixels_.reshape(all.width, all.height);

  painted_.clear();
  if (root_) painted_.assign_range(damage_.rects());
  damage_.clear();
  for (const PixelRect& area : painted_) {
    list_quads(area);
    const Stopwatch stopwatch(spent.raster);
    stage_.easel.rasterizer.paint(stage_.easel.list, pixels_, area);
    detail::count(Metric::pixels_painted, std::int64_t{area.width} * area.height);
  }
  stage_.supplies.fonts.trim();
  stage_.supplies.stencils.trim();
  times_ = std::exchange(spent, {});
  return painted_;
}

void Pane::list_quads(const PixelRect& area) {
  const Stopwatch stopwatch(spent.paint);
  const Canvas canvas = canvas_for(area);
  canvas.list.clear();
  canvas.list.fill({{.width = float(pixels_.width), .height = float(pixels_.height)}},
                   canvas.pick(canvas_color));

  const PixelRect near = area.grown(Canvas::bleed + 1);
  const double scale = viewport_.scale;
  Stack& stack = stage_.easel.stack;
  stack.collect_to_paint(
      *root_, {near.x / scale, near.y / scale, near.width / scale, near.height / scale}, bounds());
  paint(stack, canvas);
}

PixelRect Pane::pixel_bounds() const {
  const auto pixels = [&](double size) {
    // A size that was a whole number of pixels, divided by the scale, must give that number.
    return static_cast<int>(std::ceil((size * viewport_.scale) - 1e-6));
  };
  return {.width = pixels(viewport_.size.width), .height = pixels(viewport_.size.height)};
}

Canvas Pane::canvas_for(const PixelRect& area) const {
  return {.list = stage_.easel.list,
          .glyphs = stage_.easel.glyphs,
          .scale = viewport_.scale,
          .dark = viewport_.dark,
          .high_contrast = viewport_.high_contrast,
          .visible = area};
}

Hit Pane::hit(Point point) const {
  stage_.refresh();
  const Hit found = root_ ? hit_test(*root_, point, stage_.easel.stack) : Hit();
  return found.element && is_shut_out(*found.element) ? Hit{root_->node, root_} : found;
}

Box* Pane::typing_box() const {
  const document::Node* focused = stage_.document.focused();
  if (!root_ || !controls_.active() || !Editor::of(focused)) return nullptr;
  return &window_of(*focused) == root_->node ? Box::of(*focused) : nullptr;
}

std::optional<Rect> Pane::caret_in_field() const {
  const Box* box = typing_box();
  if (!box) return std::nullopt;
  return Editor::of(box->node)->caret_rect() - box->scrolled();
}

std::optional<Rect> Pane::caret() const {
  stage_.refresh();
  const Box* box = typing_box();
  if (!box || box->node->has("readonly")) return std::nullopt;
  return in_window(*box, *caret_in_field());
}

}  // namespace weft::screen
