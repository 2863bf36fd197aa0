#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <weft/render/damage.hpp>
#include <weft/screen/screen.hpp>

#include "controls.hpp"
#include "locate.hpp"

namespace weft::screen {

class Stage;

/// Adds the time that it lives for to a total.
class [[nodiscard]] Stopwatch {
 public:
  explicit Stopwatch(std::chrono::nanoseconds& total) : total_(total) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { total_ += std::chrono::steady_clock::now() - start_; }

 private:
  std::chrono::nanoseconds& total_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// One window's boxes and pixels.
class Pane final : public Window {
 public:
  Pane(Stage& stage, Box& root_box);

  const document::Node& root() const override;
  std::string title() const override;
  geometry::Size preferred_size() const override;
  void request_close() override;

  const Viewport& viewport() const override { return viewport_; }
  void set_viewport(const Viewport& viewport) override;
  void send(const Input& input) override;

  std::span<const PixelRect> frame() override;
  void damage_all() override;
  const render::Pixels& pixels() const override { return pixels_; }
  const FrameTimes& times() const override { return times_; }

  Cursor cursor() const override { return controls_.cursor(); }
  std::optional<Rect> caret() const override;
  const document::Node* element_at(Point point) const override { return hit(point).element; }

  /// Null once the window's element has gone.
  Box* root_box() const { return root_; }
  void lose_root() { root_ = nullptr; }
  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }

  bool needs_layout() const { return root_ && root_->touched; }
  bool needs_paint() const { return root_ && !damage_.empty(); }
  void lay_out();
  Hit hit(Point point) const;
  /// The focused field's box, if it is in this window and the window has the keyboard.
  Box* typing_box() const;
  /// From that box's corner.
  std::optional<Rect> caret_in_field() const;

  /// Whether the surroundings have been told of it.
  bool announced = false;
  FrameTimes spent;  ///< since the last frame

 private:
  Rect bounds() const { return {.width = viewport_.size.width, .height = viewport_.size.height}; }
  PixelRect pixel_bounds() const;
  Canvas canvas_for(const PixelRect& area) const;
  void place_boxes();
  void list_quads(const PixelRect& area);

  Stage& stage_;
  Box* root_;
  Controls controls_;
  Viewport viewport_;
  render::Damage damage_;
  std::vector<PixelRect> painted_;
  render::Pixels pixels_;
  FrameTimes times_;
};

}  // namespace weft::screen
