#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string_view>
#include <vector>

#include <weft/document/document.hpp>

namespace weft::document {

struct Listener;

/// Sends events along their paths, and runs one turn at a time. Its caller holds the document.
class Dispatcher {
 public:
  Dispatcher(Page& page, Handlers& handlers) : page_(page), handlers_(handlers) {}

  /// Returns `protocol::Outcome` bits.
  std::uint32_t dispatch(const Node& target, const Event& event);

  /// Sends an event that bubbles, and says whether its default action may go ahead.
  bool ask(const Node& target, std::string_view type, const protocol::EventData& data = {}) {
    return (dispatch(target, {.type = type, .data = data}) & protocol::default_prevented) == 0;
  }

  /// Sends an event that bubbles and cannot be prevented.
  void tell(const Node& target, std::string_view type, const protocol::EventData& data = {}) {
    dispatch(target, {.type = type, .cancelable = false, .data = data});
  }

  /// Sends an event that neither bubbles nor can be prevented.
  void tell_only(const Node& target, std::string_view type, const protocol::EventData& data = {}) {
    dispatch(target, {.type = type, .bubbles = false, .cancelable = false, .data = data});
  }

  /// Runs `work` once the handlers of every event sent so far have run.
  void afterwards(std::function<void()> work);

  void deliver_waiting();
  /// Whether no event is waiting to be sent or handled.
  bool idle() const;

 private:
  /// A listener that an event is to reach.
  struct Stop {
    const Node* node;
    const Listener* listener;

    /// Whether stopping an event at one still lets it reach the other.
    bool shares_place_with(const Stop& other) const;
  };

  void plan(const Node& target, const Event& event);
  void plan_anywhere(std::string_view type, std::uint32_t phase);
  void plan_at(const Node& node, std::string_view type, std::uint32_t phase);
  std::uint32_t visit(Stop stop, const Node& target, const Event& event);
  std::uint32_t notify(const Node& node, const Listener& listener, const Node& target,
                       protocol::EventData data);
  void announce_focus_moves();

  Page& page_;
  Handlers& handlers_;
  /// The routes of the events under way, innermost last. Its capacity serves every event.
  std::vector<Stop> stops_;
  std::deque<std::function<void()>> waiting_;
  bool in_turn_ = false;
  bool delivering_ = false;
};

}  // namespace weft::document
