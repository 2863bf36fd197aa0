#include "scrolling.hpp"

#include <algorithm>

#include "page.hpp"
#include "viewing.hpp"

namespace weft::document {

void ask_scroll(const Node& element, double left, double top) noexcept {
  element.scroll_left = std::max(left, 0.0);
  element.scroll_top = std::max(top, 0.0);
  element.scroll_asked = true;
  tell_changed(element);
}

void announce_scroll(Page& page, const Node& element) {
  element.scroll_asked = false;
  if (element.told_left == element.scroll_left && element.told_top == element.scroll_top) return;
  element.told_left = element.scroll_left;
  element.told_top = element.scroll_top;
  page.events.tell_only(element, "scroll", {.x = element.told_left, .y = element.told_top});
}

}  // namespace weft::document
