#include "weft_trial.hpp"

#include <utility>

namespace bench {

using namespace weft;

WeftTrial::WeftTrial(int threads) : screen_(document_, *this, threads) {
  resize({64, 64});
  frame();
}

View WeftTrial::root() {
  shown_ = signal(false);
  return when(
      shown_, [this] { return app_(); }, [] { return ui::text(".").font_size(board::font_size); });
}

Stages WeftTrial::show(std::function<View()> app) {
  app_ = std::move(app);
  resize(board::window);
  shown_.set(true);
  return frame();
}

Stages WeftTrial::frame(screen::Time now) {
  flush();
  document_.deliver_waiting_events();
  screen_.update(now);
  window().frame();
  const screen::FrameTimes& times = window().times();
  return {times.build, times.layout, times.paint, times.raster};
}

void WeftTrial::resize(board::Size size) {
  window().set_viewport({.size = {double(size.width), double(size.height)}});
}

std::span<const std::byte> WeftTrial::output() {
  return std::as_bytes(std::span(window().pixels().words));
}

Rect WeftTrial::rect_of(const document::Node& element) const {
  const geometry::Rect rect = screen_.placement_of(element).value().rect;
  return {rect.x, rect.y, rect.width, rect.height};
}

}  // namespace bench
