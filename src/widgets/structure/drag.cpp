// What a drag looks like, and the listeners that tell its session of the user.

#include <weft/widgets/drag.hpp>

#include <weft/view/regions.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "drag_session.hpp"

namespace weft::detail {
namespace {

constexpr int drag_item_gap = 8;
constexpr int drag_mark_height = 2;
/// From inside an item's border to the far side of a mark in the middle of the gap.
constexpr int drag_mark_offset = -1 - (drag_item_gap + drag_mark_height) / 2;
/// Beside the pointer, the ghost hides neither the mark nor the target.
constexpr int drag_ghost_offset = 12;

constexpr auto drag_source_style = constant_style([] {
  return Style()
      .position(Position::relative)
      .shrink(0)
      .gap(4)
      .padding(4, 8, 4, 4)
      .border(1, ui::theme::divider)
      .radius(ui::theme::radius)
      .background(ui::theme::surface)
      .color(ui::theme::text)
      .unselectable();
});

constexpr auto drag_mark_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .left(0)
      .right(0)
      .height(drag_mark_height)
      .radius(1)
      .background(ui::theme::accent)
      .ignore_pointer();
});

constexpr auto drop_receiver_style = constant_style([] {
  return Style().radius(ui::theme::radius).when_focused(Style().outline(2, ui::theme::accent, -2));
});

constexpr auto drag_unseen_style = constant_style([] {
  return Style()
      .position(Position::fixed)
      .top(0)
      .left(0)
      .width(1)
      .height(1)
      .overflow(Overflow::hidden)
      .no_wrap()
      .opacity(0)
      .ignore_pointer();
});

/// Tells the sources that are made inside a list which one they are in.
struct EnclosingDropList {
  const DragSession* session;
  const DragZone* zone;
};

Box attach_zone(Box box, DragSession* session, DragZone* zone, Prop<bool> measured) {
  zone->bounds = ui::bounds_of(box, measured);
  return box.label(zone->name)
      .ref(zone->box)
      .on(events::pointer_move, [=] { session->pass(zone); }, {.capture = true});
}

Box drop_receiver(Box box, DragSession* session, DragZone* zone) {
  return attach_zone(box, session, zone, session->by_pointer)
      .tab_index("-1")
      .style(drop_receiver_style)
      .style([=] {
        if (!session->aims_into(zone)) return Style();
        const Style lit = Style().background(ui::theme::accent_wash);
        return session->aims_at(zone) ? lit.outline(2, ui::theme::accent, -2) : lit;
      });
}

Box drag_grip(DragSession* session, const DragZone* zone, Readable<bool> disabled) {
  const auto steer = [=](const KeyEvent& key) {
    if (session->carries(zone)) session->steer(key);
  };
  const auto abandon = [=] {
    if (session->carries(zone)) session->cancel();
  };
  return ui::icon_button([=] { return concat("Move ", zone->name()); }, ui::icons::grip)
      .disabled(disabled)
      .aria("aria-pressed", [=] { return session->carries(zone); })
      .aria("aria-describedby", session->help_id)
      .ref(zone->grip)
      .on_click([=] { session->pick_up_or_drop(zone); }, {.stop = true})
      .on_key_down(steer)
      .on_blur(abandon)
      .padding(4)
      .cursor(Cursor::grab)
      .no_touch_action();
}

View drag_mark(const DragSession* session, const DragZone* zone) {
  return when([=] { return session->aims_at(zone) && !session->holds(zone); },
              [=] {
                return Box("div").style(drag_mark_style).style([=] {
                  return session->aim().after ? Style().bottom(drag_mark_offset)
                                              : Style().top(drag_mark_offset);
                });
              });
}

/// These exist only from a press to its end, so an idle area hears nothing of the rest of the page.
View drag_listeners(DragSession* session) {
  constexpr Listen first{.capture = true, .anywhere = true};
  const auto escape = [=](const KeyEvent& key) {
    if (key.key != "Escape" || !session->active()) return;
    key.prevent_default();
    key.stop_propagation();
    session->cancel();
  };
  return Box("div")
      .hidden()
      .on(events::pointer_move, [=](const PointerEvent& at) { session->arrive(at); },
          {.anywhere = true})
      .on(
          events::pointer_up, [=](const PointerEvent& at) { session->release(at); }, first)
      .on(
          events::pointer_cancel, [=] { session->cancel(); }, first)
      .on_key_down(escape, first);
}

View drag_ghost(const DragSession* session, std::optional<FunctionRef<View()>> custom) {
  const Box ghost = custom ? Box("div", (*custom)())
                           : ui::text(session->held_name())
                                 .style(ui::theme::popup)
                                 .max_width(280)
                                 .padding(6, 12)
                                 .ellipsis();
  return ui::layer(ghost).aria("aria-hidden", "true").top(0).left(0).ignore_pointer().style([=] {
    const auto [x, y] = session->pointer();
    return Style().translate(x + drag_ghost_offset, y + drag_ghost_offset);
  });
}

}  // namespace

View drag_fixtures(DragSession* session, std::optional<FunctionRef<View()>> ghost) {
  return {
      Box("div",
          "Press Space to pick it up, the arrows to move it, Space to drop it, or Escape to "
          "cancel.")
          .id(session->help_id)
          .hidden(),
      Box("div", session->announcement)
          .aria("aria-live", "assertive")
          .aria("aria-atomic", "true")
          .style(drag_unseen_style),
      when([=] { return session->phase() != DragSession::Phase::idle; },
           [=] { return drag_listeners(session); }),
      when(session->by_pointer, [=] { return drag_ghost(session, ghost); }),
  };
}

Box drag_source(DragSession* session, Readable<std::string> name, Cargo cargo, View content,
                Readable<bool> disabled) {
  const auto* enclosing = find_context<EnclosingDropList>();
  const DragZone* list = enclosing && enclosing->session == session ? enclosing->zone : nullptr;
  DragZone* zone = session->add({.name = name, .cargo = cargo, .list = list});

  const auto press = [=](const PointerEvent& event) {
    session->spoils_click = false;
    if (event.button != 0 || disabled()) return;
    event.stop_propagation();  // A source around this one stays where it is.
    session->press(zone, event);
  };
  const auto filter_click = [=](const PointerEvent& event) {
    if (!std::exchange(session->spoils_click, false) || event.pointer_id < 0) return;
    event.prevent_default();
    event.stop_propagation();
  };
  const auto look = [=] {
    if (session->carries(zone)) return Style().border_color(ui::theme::accent);
    if (session->holds(zone) && session->by_pointer()) return Style().opacity(0.45);
    return disabled() ? Style() : Style().cursor(Cursor::grab);
  };
  const Box box = ui::row(
      {drag_grip(session, zone, disabled), content, list ? drag_mark(session, zone) : View()});
  return attach_zone(box, session, zone,
                     [=] { return session->holds(zone) || session->by_pointer(); })
      .role(list ? Text("listitem") : Text("group"))
      .on(events::pointer_down, press)
      .on_click(filter_click, {.capture = true})
      .on_key_down([=] { session->spoils_click = false; }, {.capture = true})
      // A browser would start a drag of its own from a link or an image.
      .on(EventType<Event>("dragstart"), [] {}, {.prevent_default = true})
      .style(drag_source_style)
      .style(look);
}

Box drop_target(DragSession* session, Readable<std::string> name, const Receiver* receiver,
                View content) {
  DragZone* zone = session->add({.name = name, .receiver = receiver});
  return drop_receiver(ui::column(content).role("group"), session, zone);
}

Box drop_list(DragSession* session, Readable<std::string> name, const Receiver* receiver,
              FunctionRef<View()> items) {
  DragZone* zone = session->add({.name = name, .receiver = receiver, .is_list = true});
  const Box box = ui::column(provide(EnclosingDropList{session, zone}, items)).role("list");
  return drop_receiver(box, session, zone).min_height(48).padding(6).gap(drag_item_gap);
}

}  // namespace weft::detail
