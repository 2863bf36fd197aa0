#include "scene.hpp"

namespace scenes {
namespace {

std::string modifiers(const ModifiedEvent& event) {
  return concat(event.ctrl ? "ctrl+" : "", event.shift ? "shift+" : "", event.alt ? "alt+" : "",
                event.meta ? "meta+" : "");
}

Element options() {
  const auto box = [](Text id, auto handler, Listen how = {}) {
    return html::input().type("checkbox").id(id).on_click(handler, how);
  };
  const auto prevent = [](const Event& event) { event.prevent_default(); };
  const auto stop = [](const Event& event) { event.stop_propagation(); };
  return html::div({
                       box("plain", saying("plain")),
                       box("prevent", saying("prevent"), {.prevent_default = true}),
                       box("stop", saying("stop"), {.stop = true}),
                       box("once", saying("once"), {.once = true}),
                       box("passive", prevent, {.passive = true}),
                       box("prevents", prevent),
                       box("stops", stop),
                       html::p(html::b("inner"))
                           .id("self")
                           .on_click(saying("self"), {.once = true, .self = true}),
                   })
      .on_click(saying("bubble"))
      .on_click(saying("capture"), {.capture = true});
}

Element keys() {
  return html::div(html::input()
                       .on_key_down([](const KeyEvent& event) {
                         say(modifiers(event), event.key, " ", event.code,
                             event.repeat ? " repeat" : "", event.composing ? " composing" : "");
                       })
                       .on_key("shift+x", saying("shortcut")));
}

Element pad() { return html::div().id("pad").position(Position::fixed).top(0).left(0).padding(50); }

Element pointer() {
  const auto describe = [](const char* what) {
    return [=](const PointerEvent& event) {
      say(modifiers(event), what, " at ", event.x, ",", event.y, " button ", event.button, " of ",
          event.buttons, " pointer ", event.pointer_id);
    };
  };
  return html::div(pad()
                       .on(events::pointer_enter, saying("enter"))
                       .on(events::pointer_leave, saying("leave"))
                       .on(events::pointer_down, describe("down"))
                       .on(events::pointer_up, describe("up")));
}

Element wheel() {
  const auto describe = [](const WheelEvent& event) {
    say(modifiers(event), event.delta_x, ",", event.delta_y, " at ", event.x, ",", event.y);
  };
  return html::div(pad().on(events::wheel, describe, {.prevent_default = true}));
}

Element payloads() {
  return html::div({
                       html::input().id("text"),
                       html::input().id("number").type("number"),
                       html::input().id("date").type("date"),
                       html::input().id("box").type("checkbox"),
                       html::div(html::div().width(500).height(500))
                           .id("scroller")
                           .width(100)
                           .height(100)
                           .overflow(Overflow::scroll)
                           .on(events::scroll,
                               [](const ScrollEvent& event) { say(event.left, ",", event.top); }),
                   })
      .on_input([](const InputEvent& event) {
        say(event.value, " ", event.number, event.checked ? " checked" : "",
            event.composing ? " composing" : "");
      })
      .on(Command("custom"), [](const CustomEvent& event) { say("[", event.detail, "]"); });
}

Element sizes() {
  const auto describe = [](const ResizeEvent& event) { say(event.width, "x", event.height); };
  return html::div({
      html::div().id("box").width(100).height(20).padding(5).on_resize(describe),
      html::div().id("once").height(1).on(events::resize, saying("once"), {.once = true}),
  });
}

/// The listener's element comes after a region, so its place among its siblings changes.
Element shifting() {
  auto words = signal("x y");
  return html::div({each_word(words, [](const std::string& word) { return html::i(word); }),
                    html::button("Go").on_click(saying("go"))});
}

Element custom_element() {
  return html::div(html::element("x-panel", html::button("Go").on_click(saying("go"))));
}

constexpr Scene all_events[] = {
    {"options", options},   {"keys", keys},
    {"pointer", pointer},   {"wheel", wheel},
    {"sizes", sizes},       {"payloads", payloads},
    {"shifting", shifting}, {"custom-element", custom_element},
};

}  // namespace

constinit const std::span<const Scene> event_scenes = all_events;

}  // namespace scenes
