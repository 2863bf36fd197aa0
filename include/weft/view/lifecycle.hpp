#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <weft/reactive/effect.hpp>
#include <weft/reactive/signal.hpp>
#include <weft/view/view.hpp>

namespace weft {
namespace detail {

/// What an `ElementRef` has been asked, and has not yet passed on.
struct RefRequests {
  std::uint8_t kinds = 0;
  std::uint32_t left = 0;
  std::uint32_t top = 0;
  std::uint32_t anchor = 0;
  std::uint32_t caret = 0;

  friend bool operator==(const RefRequests&, const RefRequests&) = default;
};

}  // namespace detail

/// Runs `action` once, untracked, after the view being made is on the page.
///
///     on_mount([=] { search.focus(); });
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
  explicit ElementRef(Signal<detail::RefRequests> requests) : requests_(requests) {}

  /// Gives the element the keyboard's focus.
  void focus(Site used = Site::current()) const;
  /// Scrolls its ancestors to show it.
  void scroll_into_view(Site used = Site::current()) const;
  /// Scrolls the element's own content, to the nearest whole pixel that it can.
  void scroll_to(double left, double top, Site used = Site::current()) const;
  /// Selects between two bytes of a bound text field's value, as it is at the end of this turn.
  /// Equal offsets only place the caret.
  void select(std::size_t anchor, std::size_t caret, Site used = Site::current()) const;

 private:
  friend class Box;

  detail::PartId bind() const;

  Signal<detail::RefRequests> requests_;
};

/// Makes an `ElementRef`, owned by the current scope. `Box::ref` gives it an element.
inline ElementRef element_ref(Site made = Site::current()) {
  return ElementRef(signal(detail::RefRequests{}, made));
}

}  // namespace weft
