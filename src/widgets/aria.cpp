#include <weft/widgets/aria.hpp>

#include <weft/base/utf8.hpp>
#include <weft/services/timers.hpp>

#include "letters.hpp"

namespace weft::ui {
namespace {

constexpr std::int64_t typeahead_pause_ms = 700;

/// The first item from `start` on, in one direction, for which `wanted` holds.
std::optional<std::size_t> first_item(std::size_t start, bool forwards, const Items& items,
                                      FunctionRef<bool(std::size_t)> wanted) {
  for (std::size_t tried = 0, at = start; tried < items.count; ++tried) {
    if (at >= items.count) {
      if (!items.wrap) break;
      at = forwards ? 0 : items.count - 1;
    }
    if (wanted(at)) return at;
    at = forwards ? at + 1 : at - 1;
  }
  return std::nullopt;
}

bool starts_as_typed(std::string_view label, std::string_view typed) {
  while (!typed.empty() && !label.empty()) {
    if (lower_case_of(take_character(label)) != lower_case_of(take_character(typed))) return false;
  }
  return typed.empty();
}

}  // namespace

std::optional<std::string_view> true_or_absent(bool state) {
  return state ? std::optional("true") : std::nullopt;
}

std::optional<std::size_t> item_for_key(const KeyEvent& key, Orientation axis, Items items,
                                        FunctionRef<bool(std::size_t)> enabled) {
  const bool vertical = axis == Orientation::vertical;
  const bool next = key.key == (vertical ? "ArrowDown" : "ArrowRight");
  const bool previous = key.key == (vertical ? "ArrowUp" : "ArrowLeft");
  const bool forwards = next || key.key == "Home";
  if (!(forwards || previous || key.key == "End") || key.alt || key.meta || key.composing) {
    return std::nullopt;
  }
  key.prevent_default();
  key.stop_propagation();
  if (!items.current || !(next || previous)) {
    return first_item(forwards ? 0 : items.count - 1, forwards, items, enabled);
  }
  const std::size_t from = *items.current;
  const auto found = first_item(next ? from + 1 : from - 1, next, items, enabled);
  return found || from >= items.count || !enabled(from) ? found : from;
}

std::optional<std::size_t> Typeahead::find(const KeyEvent& key, Items items,
                                           FunctionRef<std::string(std::size_t)> label) {
  const bool one_character = !key.key.empty() && character_size(key.key) == key.key.size();
  if (!one_character || key.ctrl || key.alt || key.meta) return std::nullopt;
  const std::int64_t time = now();
  if (time - typed_at_ > typeahead_pause_ms) typed_.clear();
  if (typed_.empty() && key.key == " ") return std::nullopt;
  typed_at_ = time;
  if (typed_ != key.key) typed_ += key.key;

  // A longer word may still suit the item that its first letter found.
  const std::size_t start = items.current ? *items.current + (typed_ == key.key ? 1 : 0) : 0;
  items.wrap = true;
  key.prevent_default();
  return first_item(start, true, items,
                    [&](std::size_t index) { return starts_as_typed(label(index), typed_); });
}

}  // namespace weft::ui
