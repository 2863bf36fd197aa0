#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/reactive/selector.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/drag.hpp>

namespace weft::detail {

/// A source, a target or a list. An item is a source in a list.
struct DragZone {
  Readable<std::string> name;
  std::optional<Cargo> cargo = std::nullopt;  ///< of a source
  const Receiver* receiver = nullptr;         ///< of a target or a list
  bool is_list = false;
  const DragZone* list = nullptr;  ///< of an item

  ElementRef box = element_ref();
  ElementRef grip = cargo ? element_ref() : box;  ///< what takes the focus
  Readable<std::optional<geometry::Rect>> bounds = {};

  const Node* node = nullptr;  ///< its place in the view's order
  std::size_t slot = 0;        ///< in the session's zones
};

/// Where a drop would go: on a target or an empty list, or beside an item. Without a zone, nowhere.
struct DropAim {
  const DragZone* zone = nullptr;
  bool after = false;

  const DragZone* receiver() const { return zone && zone->list ? zone->list : zone; }

  friend bool operator==(DropAim, DropAim) = default;
};

/// The state of one `drag_area`, and all that is decided about a drag. It makes no view.
///
/// What is under the pointer is learnt from the path of its events, so a drag works with no layout.
/// Bounds only refine that.
class DragSession {
 public:
  enum class Phase : std::uint8_t {
    idle,
    pressed,  ///< a pointer is down on a source, and may yet be a click
    dragged,  ///< by that pointer
    carried,  ///< by the keyboard
  };

  /// Starts its effects, once it is where it will stay.
  void start();

  /// Keeps a zone for as long as the current scope lasts.
  DragZone* add(DragZone zone);

  // By the pointer. A move passes each zone that it is in, outermost first, and then arrives.
  void press(const DragZone* source, const PointerEvent& event);
  void pass(const DragZone* zone);
  void arrive(const PointerEvent& event);
  void release(const PointerEvent& event);

  // By the keyboard.
  void pick_up_or_drop(const DragZone* source);
  void steer(const KeyEvent& key);

  void cancel();

  /// Whether a payload is on its way, by either means.
  bool active() const { return phase() == Phase::dragged || phase() == Phase::carried; }
  bool carries(const DragZone* source) const { return holds(source) && phase() == Phase::carried; }
  const std::string& held_name() const { return held_name_; }

  Signal<Phase> phase = signal(Phase::idle);
  Signal<const DragZone*> held = signal<const DragZone*>();
  Signal<geometry::Point> pointer = signal(geometry::Point());
  Signal<DropAim> aim = signal(DropAim());
  Signal<std::string> announcement = signal("");
  Readable<bool> by_pointer = memo([phase = phase] { return phase() == Phase::dragged; });

  // A change wakes only the zones that it is about.
  Selector<const DragZone*> holds = selector(held);
  Selector<const DragZone*> aims_at = selector(memo([aim = aim] { return aim().zone; }));
  Selector<const DragZone*> aims_into = selector(memo([aim = aim] { return aim().receiver(); }));

  /// Of the instructions that describe each grip.
  std::string help_id = ui::unique_id();
  /// The last press became a drag, so the click that ends it is not meant.
  bool spoils_click = false;

 private:
  using Zones = std::vector<const DragZone*>;

  /// The innermost zone that takes drops on a move's path, and whether the held source is on it.
  struct Path {
    const DragZone* zone = nullptr;
    bool in_source = false;

    friend bool operator==(Path, Path) = default;
  };

  void remove(DragZone* zone);
  void lift(Phase how);
  void drop();
  void end(std::string words);
  void restore_focus();

  Zones in_order(FunctionRef<bool(const DragZone&)> wanted) const;
  Zones others_in(const DragZone* list) const;
  DropAim home() const;
  DropAim aim_for(const DragZone* receiver, std::size_t index) const;
  std::size_t index_for(DropAim place) const;
  std::string words_for(DropAim place) const;

  const DragZone* zone_at_pointer() const;
  DropAim aim_at_pointer() const;
  std::optional<DropAim> aim_for_key(const std::string& key) const;

  std::vector<DragZone*> zones_;
  Notifier zones_changed_ = notifier();
  std::string held_name_;

  geometry::Point origin_;
  int pointer_id_ = 0;
  Path passing_;
  Signal<Path> path_ = signal(Path());

  /// Set by a drop from the keyboard, until the app has shown its result.
  Signal<bool> refocusing_ = signal(false);
  const DragZone* dropped_in_ = nullptr;
};

}  // namespace weft::detail
