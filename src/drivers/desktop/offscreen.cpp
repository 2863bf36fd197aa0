#include "offscreen.hpp"

#include <algorithm>
#include <utility>

#include <weft/document/key.hpp>
#include <weft/document/state.hpp>
#include <weft/services/operations.hpp>
#include <weft/system/assets.hpp>

namespace weft::drivers {

Offscreen::Offscreen(document::Document& document, port::Port& clock, const DesktopOptions& options)
    : document_(document), clock_(clock), screen_(document, *this, options.threads) {
  chosen_ = windows_.emplace_back(&screen_.main_window());
  chosen_->set_viewport({.size = options.size, .scale = options.scale});
}

screen::Window& Offscreen::window_of(const document::Node& node) const {
  const document::Node& root = document::window_of(node);
  const auto found = std::ranges::find(windows_, &root, [](auto* each) { return &each->root(); });
  return found == windows_.end() ? *windows_.front() : **found;
}

void Offscreen::choose(screen::Window& window) {
  chosen_ = &window;
  activate(window);
}

void Offscreen::resize(geometry::Size size) { show_at(*chosen_, size); }

void Offscreen::set_scale(double scale) {
  for (screen::Window* window : windows_) {
    screen::Viewport viewport = window->viewport();
    viewport.scale = scale;
    window->set_viewport(viewport);
  }
}

void Offscreen::honor(const port::Preferences& preferences) {
  for (screen::Window* window : windows_) {
    screen::Viewport viewport = window->viewport();
    viewport.dark = preferences.dark;
    viewport.high_contrast = preferences.high_contrast;
    window->set_viewport(viewport);
  }
}

void Offscreen::show_at(screen::Window& window, geometry::Size size) const {
  screen::Viewport viewport = windows_.front()->viewport();
  viewport.size = size;
  window.set_viewport(viewport);
}

void Offscreen::lay_out() {
  const port::Reply now = clock_.call({.operation = port::timer_now});
  document_.deliver_waiting_events();
  screen_.update(screen::Time(std::stoll(now.fields.at(0))));
}

void Offscreen::paint() {
  lay_out();
  follow_focus();
  for (screen::Window* window : windows_) {
    const std::span<const geometry::PixelRect> painted = window->frame();
    if (window == chosen_) damage_.assign_range(painted);
  }
}

void Offscreen::reveal(const document::Node& element) {
  lay_out();
  screen_.scroll_into_view(element);
  lay_out();
}

Spot Offscreen::reach(const document::Node& element) {
  const document::Document::Hold hold(document_);
  if (const std::optional<Spot> spot = spot_on(screen_, element)) return *spot;
  reveal(element);
  if (const std::optional<Spot> spot = spot_on(screen_, element)) return *spot;
  explain_no_spot(screen_, element);
}

void Offscreen::move_to(Spot spot) {
  if (spot == pointer_) return;
  screen::Window* before = std::exchange(pointer_, spot).window;
  if (before && before != spot.window) before->send(screen::PointerLeft{});
  send_from_pointer(screen::PointerMoved{.at = spot.at, .modifiers = held_modifiers});
}

void Offscreen::press(screen::Button button, int clicks) {
  if (pointer_.window) activate(*pointer_.window);
  send_from_pointer(screen::ButtonPressed{
      .at = pointer_.at, .modifiers = held_modifiers, .button = button, .clicks = clicks});
}

void Offscreen::release(screen::Button button) {
  send_from_pointer(
      screen::ButtonReleased{.at = pointer_.at, .modifiers = held_modifiers, .button = button});
}

void Offscreen::click(screen::Button button, int times) {
  for (int count = 1; count <= times; ++count) {
    press(button, count);
    release(button);
  }
}

void Offscreen::turn_wheel(geometry::Point delta, screen::WheelTurned::Unit unit) {
  send_from_pointer(screen::WheelTurned{
      .at = pointer_.at, .modifiers = held_modifiers, .delta = delta, .unit = unit});
}

void Offscreen::pinch(double factor) {
  send_from_pointer(screen::Pinched{.at = pointer_.at, .factor = factor});
}

void Offscreen::send_from_pointer(const screen::Input& input) {
  if (pointer_.window) pointer_.window->send(input);
  lay_out();
}

// Both sides number the modifiers as the spec language does.
void Offscreen::key_down(const spec::Chord& chord, bool repeat) {
  send(screen::KeyPressed{.name = chord.key,
                          .code = document::key_code(chord.key),
                          .modifiers = chord.modifiers | held_modifiers,
                          .repeat = repeat});
}

void Offscreen::key_up(const spec::Chord& chord) {
  send(screen::KeyReleased{.name = chord.key,
                           .code = document::key_code(chord.key),
                           .modifiers = chord.modifiers | held_modifiers});
}

void Offscreen::send(const screen::Input& input) {
  follow_focus();
  active_->send(input);
  lay_out();
}

void Offscreen::follow_focus() {
  if (const document::Node* focused = document_.focused()) activate(window_of(*focused));
  if (!active_) activate(*windows_.front());
}

void Offscreen::activate(screen::Window& window) {
  screen::Window* before = std::exchange(active_, &window);
  if (before == &window) return;
  if (before) before->send(screen::Activated{.active = false});
  window.send(screen::Activated{.active = true});
  lay_out();
}

std::optional<std::string> Offscreen::load(std::string_view source) {
  return system::load_asset(source);
}

void Offscreen::opened(screen::Window& window) {
  windows_.push_back(&window);
  show_at(window, window.preferred_size());
}

void Offscreen::closed(screen::Window& window) {
  std::erase(windows_, &window);
  if (chosen_ == &window) chosen_ = windows_.front();
  if (active_ == &window) active_ = nullptr;
  if (pointer_.window == &window) pointer_ = {};
}

}  // namespace weft::drivers
