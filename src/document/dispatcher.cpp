#include "dispatcher.hpp"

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

namespace weft::document {
namespace {

using namespace protocol;

/// How often the handlers of focus events may move focus again, before it counts as a loop.
constexpr int focus_round_limit = 1000;

/// Adds a field's state to an event, as it is when a listener is reached.
void describe(const Node& target, EventData& data) {
  if (!target.field) return;
  data.number = number_of(target).value_or(std::numeric_limits<double>::quiet_NaN());
  if (is_checked(target)) data.flags |= checked;
  if (target.field->composing) data.flags |= composing;
}

}  // namespace

std::uint32_t Dispatcher::dispatch(const Node& target, const Event& event) {
  // The path is fixed now. Handlers may take it apart, but its nodes are held.
  std::vector<const Node*> path;
  for (const Node* node = &target; node; node = node->parent) path.push_back(node);

  std::uint32_t outcome = 0;
  const auto stopped = [&] { return (outcome & propagation_stopped) != 0; };
  for (auto node = path.rbegin(); node != path.rend() && !stopped(); ++node) {
    outcome |= visit(**node, target, event, true);
  }
  if (!event.bubbles) path.resize(1);
  for (auto node = path.begin(); node != path.end() && !stopped(); ++node) {
    outcome |= visit(**node, target, event, false);
  }
  return event.cancelable ? outcome : outcome & ~default_prevented;
}

std::uint32_t Dispatcher::visit(const Node& node, const Node& target, const Event& event,
                                bool capturing) {
  Block& block = *node.block;
  std::uint32_t outcome = 0;
  for (const Listener& listener : part_of(node).listeners) {
    const auto has = [&](ListenFlags flag) { return (listener.flags & flag) != 0; };
    if (listener.event != event.type || has(capture) != capturing) continue;
    if (block.released || block.spent[listener.index] || (has(self) && &node != &target)) continue;
    block.spent[listener.index] = has(once);

    std::uint32_t asked = notify(node, listener, target, event.data);
    if (has(prevent_default)) asked |= default_prevented;
    if (has(stop_propagation)) asked |= propagation_stopped;
    outcome |= has(passive) ? asked & ~default_prevented : asked;
  }
  return outcome;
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

void Dispatcher::deliver_waiting() {
  if (in_turn_ || delivering_) return;
  const detail::Restore delivering(delivering_, true);
  for (int rounds = 0; !waiting_.empty() || !page_.unannounced.empty();) {
    if (page_.unannounced.empty()) {
      const auto next = std::move(waiting_.front());
      waiting_.pop_front();
      next();
    } else if (++rounds <= focus_round_limit) {
      announce_focus_moves();
    } else {
      page_.unannounced.clear();
      waiting_.clear();
      fail("focus-loop: the handlers of focus events keep moving focus");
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
