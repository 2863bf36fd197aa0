#pragma once

#include <concepts>
#include <span>
#include <type_traits>
#include <utility>

#include <weft/style/style.hpp>
#include <weft/view/events.hpp>
#include <weft/view/lifecycle.hpp>
#include <weft/view/view.hpp>

namespace weft {
namespace detail {

PartId make_element(const char* tag, View children);
void add_value(PartId element, Use use, const char* name, PartId text);
/// Sets an attribute unless the app sets it too.
void add_default(PartId element, const char* name, const char* text);
void add_style(PartId element, std::span<const style::Term> terms, style::State state);
void add_listener(PartId element, const char* event, unsigned flags, Listener* listener);

/// Sends an element's later attributes and listeners to one inside it. Its style and `hidden`
/// stay its own.
void delegate(PartId element, PartId control);

/// Warns, in a development build, of a label that is an empty literal.
Text require_label(Text text);

void show_style(Binding* binding, std::span<const style::Term> terms);

}  // namespace detail

/// An element, with what works on every host: typed style, ARIA, events and focus. Each setter
/// changes the element's description and returns it, as the type that it had.
class Box : public View, public Styled {
 public:
  /// An element with this tag.
  explicit Box(TagName tag, View children = {}) : View(detail::make_element(tag.text, children)) {}

  /// Adds a `Style`, or keeps up with a signal or lambda that gives one. An element follows only
  /// the last of those, and it wins over the properties that are set directly.
  template <class Source>
  auto style(this auto self, Source&& source) {
    if constexpr (std::invocable<std::decay_t<Source>&>) {
      detail::add_value(self.part(), Use::style, nullptr,
                        detail::bind_part<detail::show_style>(std::forward<Source>(source)));
    } else {
      self.add_terms(source, style::State::always);
    }
    return self;
  }

  /// Sets an attribute, or removes it while an optional is empty. A bool makes one such as
  /// `disabled` present or absent, and any other "true" or "false". A `javascript:` URL is blanked.
  /// Of two settings for one attribute, the later wins.
  auto attr(this auto self, AttributeName name, Text text) {
    detail::add_value(self.part(), name.use, name.text, text.part());
    return self;
  }

  /// Its `id`, by which other elements' attributes can refer to it.
  auto id(this auto self, Text text) { return self.attr("id", text); }
  /// A name by which specs and tests can find it. Users never meet it.
  auto test_id(this auto self, Text text) { return self.attr("data-testid", text); }
  /// Its ARIA role, such as "status".
  auto role(this auto self, Text text) { return self.attr("role", text); }
  /// An ARIA attribute, by its whole name: `aria("aria-expanded", open)`.
  auto aria(this auto self, AriaName name, Text text) { return self.attr(name, text); }
  /// Its name for screen readers and specs, where its content does not give one.
  auto label(this auto self, Text text) { return self.attr("aria-label", text); }
  /// 0 lets the Tab key reach it, and -1 lets only the pointer and the app focus it.
  auto tab_index(this auto self, Text index) { return self.attr("tabindex", index); }
  /// Hides it, from screen readers too. Unlike `when`, this keeps it and its state.
  auto hidden(this auto self, Flag flag = true) { return self.attr("hidden", flag); }

  /// Takes the focus when it appears.
  auto autofocus(this auto self) {
    detail::add_value(self.part(), Use::focus, nullptr, Flag(true).part());
    return self;
  }

  /// Makes it the element that `ref` reaches.
  auto ref(this auto self, ElementRef ref) {
    detail::add_value(self.part(), Use::focus, nullptr, ref.bind());
    return self;
  }

  /// Calls `handler` for each such event, with its payload if it takes one.
  template <class Payload>
  auto on(this auto self, EventType<Payload> type, auto handler, Listen how = {}) {
    detail::add_listener(self.part(), type.name, how.flags(),
                         detail::make_listener<Payload>(std::move(handler)));
    return self;
  }

  /// Each is `on` for the one of `events` that it names.
  auto on_click(this auto self, auto handler, Listen how = {}) {
    return self.on(events::click, std::move(handler), how);
  }
  auto on_double_click(this auto self, auto handler, Listen how = {}) {
    return self.on(events::double_click, std::move(handler), how);
  }
  auto on_key_down(this auto self, auto handler, Listen how = {}) {
    return self.on(events::key_down, std::move(handler), how);
  }
  auto on_input(this auto self, auto handler, Listen how = {}) {
    return self.on(events::input, std::move(handler), how);
  }
  auto on_change(this auto self, auto handler, Listen how = {}) {
    return self.on(events::change, std::move(handler), how);
  }
  auto on_focus(this auto self, auto handler, Listen how = {}) {
    return self.on(events::focus, std::move(handler), how);
  }
  auto on_blur(this auto self, auto handler, Listen how = {}) {
    return self.on(events::blur, std::move(handler), how);
  }
  auto on_resize(this auto self, auto handler) {
    return self.on(events::resize, std::move(handler));
  }

  /// Handles a form's submission in place of the browser, which would leave the page.
  auto on_submit(this auto self, auto handler) {
    return self.on(events::submit, std::move(handler), {.prevent_default = true});
  }

  /// Handles a key pressed in or beneath the element, in place of its default action and of any
  /// handler further out. Keys that belong to an IME composition are left alone. With
  /// `{.anywhere = true}` the focus may be anywhere or nowhere, and other handlers come first.
  template <class F>
  auto on_key(this auto self, Shortcut shortcut, F action, Listen how = {}) {
    static_assert(std::invocable<F&>, "weft: on_key takes a function with no parameters");
    return self.on(
        EventType<detail::RawEvent>(events::key_down.name),
        [shortcut, action = std::move(action)](detail::RawEvent event) mutable {
          if (!shortcut.matches(event.data)) return;
          event.outcome |= protocol::default_prevented | protocol::propagation_stopped |
                           protocol::shortcut_matched;
          action();
        },
        how);
  }

 private:
  friend Styled;

  void add_terms(std::span<const style::Term> terms, style::State state) const {
    detail::add_style(part(), terms, state);
  }
};

}  // namespace weft
