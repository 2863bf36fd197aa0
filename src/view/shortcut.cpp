#include <weft/view/events.hpp>

namespace weft {

bool Shortcut::matches(const protocol::EventData& event) const {
  using namespace protocol;
  if ((event.flags & composing) != 0) return false;
  if (!detail::same_letters(event.text, key_ == "Space" ? " " : key_)) return false;
  // Whether a symbol such as "?" needs Shift depends on the keyboard's layout.
  const char first = detail::lower(key_[0]);
  const bool symbol = key_.size() == 1 && (first < 'a' || first > 'z');
  const std::uint32_t judged = control_key | alt_key | meta_key | (symbol ? 0 : shift_key);
  return (event.flags & (judged | modifiers_)) == modifiers_;
}

}  // namespace weft
