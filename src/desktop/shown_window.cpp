#include "shown_window.hpp"

#include <weft/base/utf8.hpp>

namespace weft::desktop {
namespace {

void trace_frame(std::FILE* trace, const screen::Window& window,
                 std::span<const geometry::PixelRect> damage) {
  long long damaged = 0;
  for (const geometry::PixelRect& rect : damage) damaged += 1LL * rect.width * rect.height;
  const auto us = [](std::chrono::nanoseconds time) { return time.count() / 1e3; };
  const screen::FrameTimes& times = window.times();
  std::fprintf(trace,
               "weft: frame %dx%d: scale=%g damaged_pixels=%lld build_us=%.0f layout_us=%.0f "
               "paint_us=%.0f raster_us=%.0f\n",
               window.pixels().width, window.pixels().height, window.viewport().scale, damaged,
               us(times.build), us(times.layout), us(times.paint), us(times.raster));
}

}  // namespace

bool ShownWindow::fit(port::Preferences preferences) {
  const screen::Viewport wanted{.size = pane_->size(),
                                .scale = pane_->scale(),
                                .dark = preferences.dark,
                                .high_contrast = preferences.high_contrast};
  if (wanted == window_.viewport()) return false;
  window_.set_viewport(wanted);
  return true;
}

void ShownWindow::set_trim(Trim trim) {
  const auto changed = [&](auto part) { return !trim_ || *trim_.*part != trim.*part; };
  if (changed(&Trim::title)) pane_->set_title(with_replacement_characters(trim.title));
  if (changed(&Trim::cursor)) pane_->set_cursor(trim.cursor);
  if (changed(&Trim::caret)) pane_->set_caret(trim.caret);
  if (changed(&Trim::accepts_drops)) pane_->accept_drops(trim.accepts_drops);
  if (!trim_) pane_->show();
  trim_ = std::move(trim);
}

bool ShownWindow::paint(std::FILE* trace) {
  const std::span<const geometry::PixelRect> damage = window_.frame();
  if (damage.empty()) return false;
  pane_->present(window_.pixels(), damage);
  if (trace) trace_frame(trace, window_, damage);
  return true;
}

std::unique_ptr<Pane> ShownWindow::retire() {
  pane_->hide();
  return std::move(pane_);
}

}  // namespace weft::desktop
