#include "dispatcher.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>
#include <weft/document/state.hpp>

#include "field.hpp"
#include "focus.hpp"
#include "page.hpp"
#include "scrolling.hpp"

namespace weft::document {
namespace {

using namespace protocol;

/// How often handlers may answer a move of focus or a scroll with another, before it is a loop.
constexpr int round_limit = 1000;

/// The flags that say where on an event's route a listener is.
std::uint32_t phase_of(const Listener& listener) { return listener.flags & (capture | anywhere); }

/// Adds a field's state to an event, as it is when a listener is reached.
void describe(const Node& target, EventData& data) {
  if (!target.field) return;
  data.number = number_of(target).value_or(std::numeric_limits<double>::quiet_NaN());
  if (is_checked(target)) data.flags |= checked;
  if (target.field->composing) data.flags |= composing;
}

}  // namespace

bool Dispatcher::Stop::shares_place_with(const Stop& other) const {
  const std::uint32_t phase = phase_of(*listener);
  return phase == phase_of(*other.listener) && (node == other.node || (phase & anywhere) != 0);
}

std::uint32_t Dispatcher::dispatch(const Node& target, const Event& event) {
  const std::size_t first = stops_.size();
  std::uint32_t outcome = 0;
  const auto follow_route = [&] {
    // The route is fixed now. Handlers may take it apart, but its nodes are held.
    plan(target, event);
    for (std::size_t at = first; at < stops_.size(); ++at) {
      const bool stopped = (outcome & propagation_stopped) != 0;
      if (stopped && !stops_[at].shares_place_with(stops_[at - 1])) break;
      outcome |= visit(stops_[at], target, event);
    }
  };
  const auto drop_route = [&] { stops_.resize(first); };
  detail::or_undo(follow_route, drop_route);
  drop_route();
  return event.cancelable ? outcome : outcome & ~default_prevented;
}

void Dispatcher::plan(const Node& target, const Event& event) {
  const bool heard_anywhere = !page_.tree.listening_anywhere().empty() && is_connected(target);
  if (heard_anywhere) plan_anywhere(event.type, anywhere | capture);

  // The way down is found from below, and then turned round. Each node's own order must stand.
  const auto turn_round = [&](std::ptrdiff_t from) {
    std::reverse(stops_.begin() + from, stops_.end());
  };
  const std::ptrdiff_t way_down = std::ssize(stops_);
  for (const Node* node = &target; node; node = node->parent) {
    const std::ptrdiff_t own = std::ssize(stops_);
    plan_at(*node, event.type, capture);
    turn_round(own);
  }
  turn_round(way_down);

  for (const Node* node = &target; node; node = event.bubbles ? node->parent : nullptr) {
    plan_at(*node, event.type, 0);
  }
  if (heard_anywhere && event.bubbles) plan_anywhere(event.type, anywhere);
}

void Dispatcher::plan_anywhere(std::string_view type, std::uint32_t phase) {
  for (const Block* block : page_.tree.listening_anywhere()) {
    for (const Node& node : block->nodes) plan_at(node, type, phase);
  }
}

void Dispatcher::plan_at(const Node& node, std::string_view type, std::uint32_t phase) {
  for (const Listener& listener : part_of(node).listeners) {
    if (phase_of(listener) == phase && listener.event == type) {
      stops_.push_back({.node = &node, .listener = &listener});
    }
  }
}

std::uint32_t Dispatcher::visit(Stop stop, const Node& target, const Event& event) {
  const Node& node = *stop.node;
  const Listener& listener = *stop.listener;
  Block& block = *node.block;
  const auto has = [&](ListenFlags flag) { return (listener.flags & flag) != 0; };
  if (block.released || (has(self) && &node != &target)) return 0;
  if (has(once)) {
    if (block.spent[listener.index]) return 0;
    block.spent[listener.index] = true;
  }
  if (has(capture_pointer) && event.type == "pointerdown" && page_.press.buttons != 0 &&
      is_connected(node)) {
    page_.press.captured = &node;
  }

  std::uint32_t asked = notify(node, listener, target, event.data);
  if (has(prevent_default)) asked |= default_prevented;
  if (has(stop_propagation)) asked |= propagation_stopped;
  return has(passive) ? asked & ~default_prevented : asked;
}

std::uint32_t Dispatcher::notify(const Node& node, const Listener& listener, const Node& target,
                                 EventData data) {
  describe(target, data);
  // The turn may rewrite the field, and a waiting event outlives its sender: so it owns its text.
  const bool has_text = data.text.data() != nullptr;
  auto turn = [this, &block = *node.block, index = listener.index, data,
               text = has_text ? std::string(data.text) : value_of(target),
               code = std::string(data.code)]() mutable -> std::uint32_t {
    if (block.released) return 0;
    data.text = text;
    data.code = code;
    const detail::Restore busy(in_turn_, true);
    return handlers_.run(block.id, index, data);
  };

  if (in_turn_) {
    waiting_.emplace_back(std::move(turn));
    return 0;
  }
  const std::uint32_t outcome = turn();
  deliver_waiting();
  return outcome;
}

void Dispatcher::afterwards(std::function<void()> work) {
  if (in_turn_) {
    waiting_.push_back(std::move(work));
  } else {
    work();
  }
}

bool Dispatcher::idle() const {
  return waiting_.empty() && page_.unannounced.empty() && page_.scrolled.empty();
}

void Dispatcher::deliver_waiting() {
  if (in_turn_ || delivering_) return;
  const detail::Restore delivering(delivering_, true);
  int rounds = 0;
  const auto count_round = [&](const char* problem) {
    if (++rounds <= round_limit) return;
    page_.unannounced.clear();
    page_.scrolled.clear();
    waiting_.clear();
    fail(problem);
  };
  while (!idle()) {
    if (!page_.unannounced.empty()) {
      count_round("focus-loop: the handlers of focus events keep moving focus");
      announce_focus_moves();
    } else if (!waiting_.empty()) {
      const auto next = std::move(waiting_.front());
      waiting_.pop_front();
      next();
    } else {
      count_round("scroll-loop: the handlers of scroll events keep scrolling");
      for (const Node* element : std::exchange(page_.scrolled, {}))
        announce_scroll(page_, *element);
    }
  }
}

void Dispatcher::announce_focus_moves() {
  // A browser sends these during the commit, so no handler can change another's path.
  const detail::Restore busy(in_turn_, true);
  for (const FocusMove& move : std::exchange(page_.unannounced, {})) {
    if (move.from) announce_blur(page_, *move.from);
    if (move.to) announce_focus(page_, *move.to);
  }
}

}  // namespace weft::document
