#include "rig.hpp"

#include <stdexcept>

#include <weft/document/key.hpp>

namespace weft::screen {

Rig::Rig(std::function<View()> app, Viewport viewport, const render::InstructionSet& instructions)
    : screen(document, *this, 0, instructions), app_(std::move(app)), mount_(document, app_) {
  window().set_viewport(viewport);
  frame();
}

std::int64_t Rig::frame() {
  flush();
  document.deliver_waiting_events();
  screen.update(now);
  for (Window* other : windows) other->frame();
  std::int64_t painted = 0;
  for (const geometry::PixelRect& area : window().frame()) painted += area.width * area.height;
  return painted;
}

void Rig::send(const Input& input) {
  window().send(input);
  frame();
}

void Rig::click(Point at, int clicks, std::uint32_t modifiers) {
  for (int count = 1; count <= clicks; ++count) {
    send(ButtonPressed{.at = at, .modifiers = modifiers, .clicks = count});
    send(ButtonReleased{.at = at, .modifiers = modifiers});
  }
}

void Rig::press(std::string_view chord) {
  const document::Key key = document::parse_key(chord).value();
  send(KeyPressed{.name = key.name, .modifiers = key.modifiers});
  send(KeyReleased{.name = key.name, .modifiers = key.modifiers});
}

void Rig::type(std::string_view ascii) {
  for (const char letter : ascii) send(KeyPressed{.name = std::string(1, letter)});
}

const document::Node& Rig::find(std::string_view id) const {
  const document::Node* found = document.element_by_id(id);
  if (!found) throw std::invalid_argument("no element has the id " + std::string(id));
  return *found;
}

Rect Rig::box(std::string_view id) const { return screen.placement_of(find(id)).value().rect; }

std::string Rig::id_at(Point point) {
  const document::Node* element = window().element_at(point);
  while (element && !element->has("id")) element = element->parent;
  return std::string(element ? *element->attribute("id") : "");
}

std::optional<std::string> Rig::load(std::string_view source) {
  const auto found = files.find(source);
  return found == files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace weft::screen
