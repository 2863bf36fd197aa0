#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <weft/reactive/graph.hpp>
#include <weft/view/names.hpp>
#include <weft/view/protocol.hpp>

namespace weft {

/// What every handler may be given. It is valid until the handler returns.
class Event {
 public:
  Event(const protocol::EventData& /*data*/, std::uint32_t& outcome) : outcome_(&outcome) {}

  /// Keeps the host from doing what it would for this event, such as following a link.
  void prevent_default() const { *outcome_ |= protocol::default_prevented; }
  /// Keeps the event from the elements that are further on its way.
  void stop_propagation() const { *outcome_ |= protocol::propagation_stopped; }

 private:
  std::uint32_t* outcome_;
};

/// What key and pointer events share.
struct ModifiedEvent : Event {
  bool ctrl, shift, alt, meta;  ///< whether that key was held

  ModifiedEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : Event(data, outcome),
        ctrl((data.flags & protocol::control_key) != 0),
        shift((data.flags & protocol::shift_key) != 0),
        alt((data.flags & protocol::alt_key) != 0),
        meta((data.flags & protocol::meta_key) != 0) {}
};

/// A key has gone down or up.
struct KeyEvent : ModifiedEvent {
  std::string key;   ///< what it means, such as "a", "A" or "Enter"
  std::string code;  ///< where it is, such as "KeyA"
  /// Whether the key is being held down, and whether an input method is in the middle of some text.
  bool repeat, composing;

  KeyEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : ModifiedEvent(data, outcome),
        key(data.text),
        code(data.code),
        repeat((data.flags & protocol::repeating) != 0),
        composing((data.flags & protocol::composing) != 0) {}
};

/// What a mouse, a pen or a finger did.
struct PointerEvent : ModifiedEvent {
  double x, y;       ///< in the viewport
  int button;        ///< the one that changed: 0 main, 1 middle, 2 secondary
  unsigned buttons;  ///< those that are held, summed: 1 main, 2 secondary, 4 middle
  int pointer_id;    ///< tells one finger from another

  PointerEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : ModifiedEvent(data, outcome),
        x(data.x),
        y(data.y),
        button(data.button),
        buttons(data.buttons),
        pointer_id(data.pointer_id) {}
};

/// A turn of the wheel, or a scroll on a touchpad.
struct WheelEvent : PointerEvent {
  double delta_x, delta_y;  ///< in pixels

  WheelEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : PointerEvent(data, outcome), delta_x(data.delta_x), delta_y(data.delta_y) {}
};

/// A field has been edited.
struct InputEvent : Event {
  std::string value;  ///< the field's whole text
  double number;      ///< NaN unless it is a number or range field that holds one
  /// Whether a checkbox or radio button is checked, and whether an input method is in the middle of
  /// some text.
  bool checked, composing;

  InputEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : Event(data, outcome),
        value(data.text),
        number(data.number),
        checked((data.flags & protocol::checked) != 0),
        composing((data.flags & protocol::composing) != 0) {}
};

/// An event that a script or a custom element sent.
struct CustomEvent : Event {
  std::string detail;  ///< as JSON, unless it was a string

  CustomEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : Event(data, outcome), detail(data.text) {}
};

/// An element's content has been scrolled.
struct ScrollEvent : Event {
  double left, top;  ///< how far it now is from its start, in pixels

  ScrollEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : Event(data, outcome), left(data.x), top(data.y) {}
};

/// An element's size is first known, or has changed.
struct ResizeEvent : Event {
  double width, height;  ///< of the border box

  ResizeEvent(const protocol::EventData& data, std::uint32_t& outcome)
      : Event(data, outcome), width(data.x), height(data.y) {}
};

/// An event's name, and what its handlers are given.
///
///     constexpr EventType<CustomEvent> picked("color-picked");
template <class Payload>
struct EventType {
  const char* name;  ///< as the DOM spells it

  explicit consteval EventType(const char* constant) : name(constant) {}
};

/// The events to give `Box::on`. Each is the DOM's of that name, unless it says otherwise.
///
///     ui::row().on(events::pointer_move, [=](const PointerEvent& at) { left.set(at.x); })
namespace events {

/// From a mouse, a pen or a finger.
inline constexpr EventType<PointerEvent> click("click"), double_click("dblclick"),
    aux_click("auxclick"), context_menu("contextmenu"), pointer_down("pointerdown"),
    pointer_up("pointerup"), pointer_move("pointermove"), pointer_enter("pointerenter"),
    pointer_leave("pointerleave"), pointer_over("pointerover"), pointer_out("pointerout"),
    pointer_cancel("pointercancel");
/// From a wheel or a touchpad.
inline constexpr EventType<WheelEvent> wheel("wheel");
/// From the keyboard, to the element that has the focus.
inline constexpr EventType<KeyEvent> key_down("keydown"), key_up("keyup");
/// From a field: on each edit, when an edit ends, and around an input method's composition.
inline constexpr EventType<InputEvent> input("input"), change("change"),
    composition_start("compositionstart"), composition_end("compositionend");
/// These carry nothing more. `focus_in` and `focus_out` bubble, and `focus` and `blur` do not.
inline constexpr EventType<Event> focus("focus"), blur("blur"), focus_in("focusin"),
    focus_out("focusout"), submit("submit"), reset("reset"), toggle("toggle");
/// From an element whose content has been scrolled.
inline constexpr EventType<ScrollEvent> scroll("scroll");
/// Weft's own: from an element, when its size is first known and whenever that changes.
inline constexpr EventType<ResizeEvent> resize(protocol::resize_event);

}  // namespace events

/// How a handler listens: `on_click(close, {.self = true})`.
struct Listen {
  bool capture = false;          ///< hears the event on its way in, before the element's children
  bool prevent_default = false;  ///< prevents the default action
  bool stop = false;             ///< stops propagation
  bool once = false;             ///< hears only the first
  bool self = false;             ///< only if the element itself is the target
  bool passive = false;  ///< promises not to prevent the default, so scrolling need not wait
  bool capture_pointer = false;  ///< on `pointer_down`: the element gets the whole of the drag
  bool anywhere = false;  ///< hears the event wherever it starts, after every element on its way

  /// These as `protocol::ListenFlags`.
  constexpr unsigned flags() const {
    const auto flag = [](bool set, protocol::ListenFlags bit) { return set ? unsigned{bit} : 0U; };
    return flag(capture, protocol::capture) | flag(prevent_default, protocol::prevent_default) |
           flag(stop, protocol::stop_propagation) | flag(once, protocol::once) |
           flag(self, protocol::self) | flag(passive, protocol::passive) |
           flag(capture_pointer, protocol::capture_pointer) | flag(anywhere, protocol::anywhere);
  }
};

/// A key and the modifiers held with it: "Escape", "ctrl+s", "ctrl+shift+ArrowUp".
class Shortcut {
 public:
  consteval Shortcut(const char* text) : key_(text) {
    for (auto plus = key_.find('+', 1); plus < key_.size(); plus = key_.find('+', 1)) {
      modifiers_ |= modifier(key_.substr(0, plus));
      key_.remove_prefix(plus + 1);
    }
    if (key_.empty()) detail::misuse("weft: a shortcut ends with a key, as in ctrl+s");
  }

  /// Whether a key event is this shortcut.
  bool matches(const protocol::EventData& event) const;

  /// Its key, as it was written.
  constexpr std::string_view key() const { return key_; }
  /// Whether it needs this modifier, such as `protocol::control_key`.
  constexpr bool needs(std::uint32_t modifier_flag) const {
    return (modifiers_ & modifier_flag) != 0;
  }

 private:
  static consteval std::uint32_t modifier(std::string_view name) {
    if (detail::is_one_of(name, "ctrl")) return protocol::control_key;
    if (detail::is_one_of(name, "shift")) return protocol::shift_key;
    if (detail::is_one_of(name, "alt")) return protocol::alt_key;
    if (!detail::is_one_of(name, "meta")) {
      detail::misuse("weft: a shortcut's modifiers are ctrl, shift, alt and meta");
    }
    return protocol::meta_key;
  }

  std::string_view key_;
  std::uint32_t modifiers_ = 0;
};

namespace detail {

struct Listener : Node {
  void (*call)(Node* self, const protocol::EventData& data, std::uint32_t& outcome);
};

/// For Weft's own handlers, which want no copy of the event.
struct RawEvent {
  const protocol::EventData& data;
  std::uint32_t& outcome;
};

template <class Payload, class F>
Listener* make_listener(F handler) {
  static_assert(std::invocable<F&> || std::invocable<F&, Payload>,
                "weft: a handler takes nothing, or its event's payload, such as const KeyEvent&");
  auto* listener = create_with<Listener>(Kind::plain, std::move(handler));
  listener->call = [](Node* self, [[maybe_unused]] const protocol::EventData& data,
                      [[maybe_unused]] std::uint32_t& outcome) {
    if constexpr (std::invocable<F&>) {
      (*payload<Listener, F>(self))();
    } else if constexpr (std::invocable<F&, Payload>) {
      (*payload<Listener, F>(self))(Payload{data, outcome});
    }
  };
  return listener;
}

}  // namespace detail
}  // namespace weft
