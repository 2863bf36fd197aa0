#include "desktop_driver.hpp"

#include <algorithm>

#include <weft/base/utf8.hpp>
#include <weft/render/image.hpp>

namespace weft::drivers {

DesktopDriver::DesktopDriver(FunctionRef<View()> app, const DesktopOptions& options)
    : DocumentDriver(app, {.portable_only = true, .trace = options.trace}), settings_(options) {}

void DesktopDriver::prepare(document::Document& document, port::Port& services) {
  offscreen_ = std::make_unique<Offscreen>(document, services, settings_);
}

void DesktopDriver::stop() {
  offscreen_.reset();
  DocumentDriver::stop();
}

void DesktopDriver::end_step() {
  offscreen_->paint();
  mounted().trace_frame();
}

std::optional<std::string> DesktopDriver::png() {
  return render::encode_png(offscreen_->chosen().pixels());
}

screen::Placement DesktopDriver::placement(Element element) const {
  return offscreen_->screen().placement_of(node(element)).value_or(screen::Placement());
}

Offscreen& DesktopDriver::point_at(Element target) {
  offscreen_->move_to(offscreen_->reach(node(target)));
  return *offscreen_;
}

void DesktopDriver::pointer_leave(Element target) {
  const document::Document::Hold hold(mounted().document());
  // It cannot leave unless it is there, and the step asks for no event but leaving.
  const document::Node* hovered = mounted().document().hovered();
  if (!hovered || !contains(node(target), *hovered)) {
    const Spot inside = offscreen_->reach(node(target));
    mounted().unheard([&] { offscreen_->move_to(inside); });
  }
  offscreen_->move_to(spot_beside(offscreen_->screen(), node(target)).value_or(Spot()));
}

void DesktopDriver::drag(Element from, Element to) {
  const document::Document::Hold hold(mounted().document());
  pointer_down(from);
  pointer_up(to);
}

void DesktopDriver::scroll(Element target, double delta_y) {
  point_at(target).turn_wheel({.y = delta_y}, screen::WheelTurned::Unit::pixels);
}

bool DesktopDriver::key_down(Element target, const Chord& chord) {
  const document::Document::Hold hold(mounted().document());
  user().focus(node(target));
  if (focused() != target) return DocumentDriver::key_down(target, chord);
  reveal_focus();
  const std::uint32_t outcomes = mounted().outcomes_of([&] { offscreen_->key_down(chord); });
  return (outcomes & protocol::shortcut_matched) != 0;
}

void DesktopDriver::press(const Chord& chord) {
  offscreen_->key_down(chord);
  offscreen_->key_up(chord);
}

void DesktopDriver::type(std::string_view text) {
  while (!text.empty()) {
    const std::string key(text.substr(0, std::max<std::size_t>(character_size(text), 1)));
    press({key == "\n" ? "Enter" : key == "\t" ? "Tab" : key});
    text.remove_prefix(key.size());
  }
}

void DesktopDriver::fill(Element field, std::string_view text) {
  DocumentDriver::fill(field, text);
  reveal_focus();
}

void DesktopDriver::focus(Element target) {
  DocumentDriver::focus(target);
  reveal_focus();
}

/// As a browser does when a script moves focus.
void DesktopDriver::reveal_focus() {
  const document::Document::Hold hold(mounted().document());
  if (const std::optional<Element> holder = focused()) reveal(*holder);
}

std::unique_ptr<spec::Driver> desktop(FunctionRef<View()> app, const DesktopOptions& options) {
  return std::make_unique<DesktopDriver>(app, options);
}

}  // namespace weft::drivers
