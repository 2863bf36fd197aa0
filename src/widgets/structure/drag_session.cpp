#include "drag_session.hpp"

#include <algorithm>
#include <cmath>

#include <weft/view/order.hpp>

namespace weft::detail {
namespace {

/// How far a pointer moves before a press is a drag, in pixels.
constexpr double drag_threshold = 4;
/// The part of an item's height, at either end, in which a drop goes to that side of it.
constexpr double drop_edge_share = 0.4;

bool takes_payload(const DragZone* receiver) {
  if (!receiver || !receiver->receiver) return false;
  return !receiver->receiver->accepts || (*receiver->receiver->accepts)();
}

bool is_known_to_miss(const DragZone* zone, geometry::Point point) {
  return zone && zone->bounds() && !zone->bounds()->contains(point);
}

bool zone_precedes(const DragZone* a, const DragZone* b) {
  return a != b && comes_before(a->node, b->node);
}

}  // namespace

DragSession* make_drag_session() {
  DragSession* session = &keep(DragSession());
  session->start();
  return session;
}

bool is_dragging(const DragSession* session) { return session->active(); }

void DragSession::start() {
  effect([this] {
    if (by_pointer()) aim.set(aim_at_pointer());
  });
  effect([this] {
    if (refocusing_()) restore_focus();
  });
}

DragZone* DragSession::add(DragZone zone) {
  Node* node = create_with<Node>(Kind::plain, zone);
  DragZone* kept = payload<Node, DragZone>(node);
  kept->node = node;
  on_cleanup([this, kept] { remove(kept); });
  kept->slot = zones_.size();
  zones_.push_back(kept);
  return kept;
}

void DragSession::remove(DragZone* zone) {
  if (zone->slot >= zones_.size() || zones_[zone->slot] != zone) return;  // `add` failed
  zones_.back()->slot = zone->slot;
  zones_[zone->slot] = zones_.back();
  zones_.pop_back();

  if (held.peek() == zone) cancel();
  if (aim.peek().zone == zone) aim.set(home());
  if (path_.peek().zone == zone) path_.set({});
  if (passing_.zone == zone) passing_ = {};
  if (dropped_in_ == zone) dropped_in_ = nullptr;
  if (phase.peek() == Phase::dragged) zones_changed_.notify();
}

void DragSession::press(const DragZone* source, const PointerEvent& event) {
  const bool second_finger = by_pointer() && event.pointer_id != pointer_id_;
  if (second_finger || carries(source)) return;
  cancel();
  held.set(source);
  phase.set(Phase::pressed);
  origin_ = {event.x, event.y};
  pointer_id_ = event.pointer_id;
  passing_ = {};
}

void DragSession::pass(const DragZone* zone) {
  if (zone == held()) passing_.in_source = true;
  if (zone->receiver || zone->list) passing_.zone = zone;
}

void DragSession::arrive(const PointerEvent& event) {
  const Path path = std::exchange(passing_, {});
  if (phase() == Phase::carried || event.pointer_id != pointer_id_) return;
  // The button was let go where nothing could hear of it.
  if ((event.buttons & 1) == 0) return cancel();
  pointer.set({event.x, event.y});
  path_.set(path);
  if (phase() != Phase::pressed) return;
  // A press in a layer that is written inside a source is not on that source.
  if (is_known_to_miss(held(), origin_)) return cancel();
  if (path.in_source && std::hypot(event.x - origin_.x, event.y - origin_.y) < drag_threshold)
    return;
  spoils_click = true;
  lift(Phase::dragged);
}

void DragSession::release(const PointerEvent& event) {
  if (phase() == Phase::carried || event.pointer_id != pointer_id_) return;
  by_pointer() ? drop() : cancel();
}

void DragSession::pick_up_or_drop(const DragZone* source) {
  if (carries(source)) {
    dropped_in_ = aim().receiver();
    refocusing_.set(true);
    return drop();
  }
  cancel();
  held.set(source);
  source->grip.focus();
  lift(Phase::carried);
}

void DragSession::steer(const KeyEvent& key) {
  const std::optional<DropAim> next = aim_for_key(key.key);
  if (!next) return;
  key.prevent_default();
  key.stop_propagation();
  if (!next->zone) return;
  aim.set(*next);
  next->zone->box.scroll_into_view();
  announcement.set(words_for(*next));
}

void DragSession::cancel() {
  end(active() ? concat(held_name_, " was not moved.") : announcement());
}

void DragSession::lift(Phase how) {
  held()->cargo->load();
  held_name_ = held()->name();
  phase.set(how);
  aim.set(home());
  announcement.set(concat("Picked up ", held_name_, ".", aim().zone ? " " : "", words_for(aim())));
}

void DragSession::drop() {
  const DropAim place = aim();
  const DragZone* receiver = place.receiver();
  const std::size_t index = index_for(place);
  const bool unmoved = receiver == held()->list && index == index_for(home());
  if (unmoved || !takes_payload(receiver)) return cancel();
  end(concat("Dropped ", held_name_, ". ", words_for(place)));
  receiver->receiver->drop(index);
}

void DragSession::end(std::string words) {
  announcement.set(std::move(words));
  phase.set(Phase::idle);
  held.set(nullptr);
  aim.set({});
}

/// An item that has gone to another list is a new element, which only its payload identifies.
void DragSession::restore_focus() {
  refocusing_.set(false);
  const DragZone* found = dropped_in_;
  for (const DragZone* zone : zones_) {
    if (!zone->cargo || !zone->cargo->is_loaded()) continue;
    found = zone;
    if (zone->list == dropped_in_) break;
  }
  if (found) found->grip.focus();
}

DragSession::Zones DragSession::in_order(FunctionRef<bool(const DragZone&)> wanted) const {
  Zones found;
  for (const DragZone* zone : zones_) {
    if (wanted(*zone)) found.push_back(zone);
  }
  std::ranges::sort(found, zone_precedes);
  return found;
}

DragSession::Zones DragSession::others_in(const DragZone* list) const {
  return in_order([&](const DragZone& each) { return each.list == list && &each != held.peek(); });
}

DropAim DragSession::home() const {
  const DragZone* source = held.peek();
  return {source && source->list ? source : nullptr};
}

DropAim DragSession::aim_for(const DragZone* receiver, std::size_t index) const {
  if (!receiver->is_list) return {receiver};
  const Zones others = others_in(receiver);
  index = std::min(index, others.size());
  if (receiver == held.peek()->list && index == index_for(home())) return home();
  if (others.empty()) return {receiver};
  return index < others.size() ? DropAim{others[index]} : DropAim{others.back(), true};
}

std::size_t DragSession::index_for(DropAim place) const {
  if (!place.zone || !place.zone->list) return 0;
  const auto earlier = std::ranges::count_if(zones_, [&](const DragZone* each) {
    return each->list == place.zone->list && each != held.peek() && zone_precedes(each, place.zone);
  });
  return static_cast<std::size_t>(earlier) + (place.after ? 1 : 0);
}

std::string DragSession::words_for(DropAim place) const {
  const DragZone* receiver = place.receiver();
  if (!receiver) return "";
  if (!receiver->is_list) return concat("On ", receiver->name(), ".");
  return concat("Position ", index_for(place) + 1, " of ", others_in(receiver).size() + 1, " in ",
                receiver->name(), ".");
}

/// A finger's events stay with what it pressed, and a scroll moves things under a still pointer.
/// Then the path is of no use, and the smallest zone around the pointer is taken.
const DragZone* DragSession::zone_at_pointer() const {
  zones_changed_.track();
  const auto [passed, in_source] = path_();
  if (!is_known_to_miss(in_source ? held() : passed, pointer())) return passed;
  const auto area = [](const DragZone* zone) {
    return zone->bounds()->width * zone->bounds()->height;
  };
  const DragZone* found = nullptr;
  for (const DragZone* zone : zones_) {
    if (!(zone->receiver || zone->list) || !zone->bounds()) continue;
    if (zone->bounds()->contains(pointer()) && (!found || area(zone) < area(found))) found = zone;
  }
  return found;
}

DropAim DragSession::aim_at_pointer() const {
  const DragZone* zone = zone_at_pointer();
  if (!takes_payload(DropAim{zone}.receiver())) return {};
  const auto depth_in = [this](const DragZone* item) {
    const auto& box = item->bounds();
    return box ? std::optional((pointer().y - box->y) / box->height) : std::nullopt;
  };
  if (zone->is_list) {
    const auto above = std::ranges::count_if(zones_, [&](const DragZone* each) {
      return each->list == zone && each != held() && depth_in(each).value_or(1) > 0.5;
    });
    return aim_for(zone, static_cast<std::size_t>(above));
  }
  if (!zone->list || zone == held()) return {zone};
  const double depth = depth_in(zone).value_or(0.5);
  if (depth < drop_edge_share || depth > 1 - drop_edge_share) return {zone, depth > 0.5};
  // In the middle of an item, the dragged one takes its index.
  return {zone, zone->list == held()->list && zone_precedes(held(), zone)};
}

/// Nothing for a key that does not steer, and an empty aim for one that leads nowhere.
std::optional<DropAim> DragSession::aim_for_key(const std::string& key) const {
  const DragZone* from = aim().receiver();
  const std::size_t index = index_for(aim());
  if (from && from->is_list) {
    if (key == "ArrowUp") return aim_for(from, index == 0 ? 0 : index - 1);
    if (key == "ArrowDown") return aim_for(from, index + 1);
    if (key == "Home") return aim_for(from, 0);
    if (key == "End") return aim_for(from, zones_.size());
  }
  const bool forwards = key == "ArrowRight" || key == "ArrowDown";
  if (!forwards && key != "ArrowLeft" && key != "ArrowUp") return std::nullopt;

  Zones receivers = in_order([](const DragZone& each) { return takes_payload(&each); });
  if (!forwards) std::ranges::reverse(receivers);
  const auto next = std::ranges::find_if(receivers, [&](const DragZone* each) {
    return !from || (forwards ? zone_precedes(from, each) : zone_precedes(each, from));
  });
  return next == receivers.end() ? DropAim() : aim_for(*next, index);
}

}  // namespace weft::detail
