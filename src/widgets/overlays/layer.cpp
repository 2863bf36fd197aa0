#include <weft/widgets/layer.hpp>

#include <weft/reactive/effect.hpp>
#include <weft/services/request.hpp>
#include <weft/view/layer_protocol.hpp>

namespace weft::ui {
namespace {

/// Other hosts see the marks in their patches. A page's executor knows nothing of them, so its
/// service is told to look for them after the coming commit.
void announce_layer_marks() {
#ifdef __wasm__
  (void)detail::call(port::layer_expect);
#endif
}

/// Escape is let out, for a `dismissible` around the layer.
void keep_key_in_layer(detail::RawEvent event) {
  if (event.data.text != "Escape") event.outcome |= protocol::propagation_stopped;
}

}  // namespace

Readable<std::optional<geometry::Rect>> bounds_of(Box box, Prop<bool> watching) {
  const auto reported = signal<std::optional<geometry::Rect>>();
  const auto mark = [watching]() -> std::optional<std::string_view> {
    if (!watching()) return std::nullopt;
    announce_layer_marks();
    return "";
  };
  box.attr(protocol::watched_attribute, mark)
      .on(EventType<detail::RawEvent>(protocol::bounds_event), [reported](detail::RawEvent event) {
        const protocol::EventData& at = event.data;
        reported.set(geometry::Rect{at.x, at.y, at.delta_x, at.delta_y});
      });
  effect([=] {
    if (!watching()) reported.set(std::nullopt);
  });
  return memo([=] { return watching() ? reported() : std::nullopt; });
}

Readable<std::optional<geometry::Size>> window_size(Box watched) {
  const auto reported = signal<std::optional<geometry::Size>>();
  watched.on(
      EventType<ResizeEvent>(protocol::window_size_event),
      [reported](const ResizeEvent& now) { reported.set(geometry::Size{now.width, now.height}); });
  return reported;
}

Box layer(Box box, Focus focus) {
  announce_layer_marks();
  box.position(Position::fixed);
  if (focus == Focus::leave) return box.attr(protocol::layer_attribute, "leave");
  if (focus == Focus::restore) return box.attr(protocol::layer_attribute, "restore");
  detail::add_default(box.part(), "tabindex", "-1");
  return box.attr(protocol::layer_attribute, "trap")
      .on(EventType<detail::RawEvent>(events::key_down.name), keep_key_in_layer)
      .when_focused(Style().outline(0, transparent));
}

}  // namespace weft::ui
