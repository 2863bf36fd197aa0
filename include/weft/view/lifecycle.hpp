#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

#include <weft/reactive/effect.hpp>
#include <weft/reactive/signal.hpp>
#include <weft/view/view.hpp>

namespace weft {

/// Runs `action` once, untracked, after the view being made is on the page.
template <class F>
void on_mount(F action) {
  static_assert(std::invocable<F&>, "weft: on_mount takes a function with no parameters");
  detail::invalidate(detail::make_reaction(
      detail::Kind::effect, [action = std::move(action)]() mutable { untrack(action); }));
  detail::settle();
}

/// A way to reach an element from a handler. A request made while no element has the ref waits for
/// one that does, so a handler can show a field and focus it in one go.
///
///     auto search = element_ref();
///     return {field.ref(search), ui::button("Find", [=] { search.focus(); })};
class ElementRef {
 public:
  ElementRef() = default;
  explicit ElementRef(Signal<std::uint8_t> requests) : requests_(requests) {}

  void focus(Site used = Site::current()) const;
  void scroll_into_view(Site used = Site::current()) const;

 private:
  friend class Box;

  detail::PartId bind() const;

  Signal<std::uint8_t> requests_;
};

inline ElementRef element_ref(Site made = Site::current()) {
  return ElementRef(signal<std::uint8_t>(0, made));
}

}  // namespace weft
