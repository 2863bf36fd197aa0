#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/services/port.hpp>
#include <weft/services/preferences.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// A driver's own handle on an element. It lasts until the driver next acts.
struct Element {
  const void* handle = nullptr;

  friend bool operator==(Element, Element) = default;
};

/// Every host with layout starts at this size, in CSS pixels.
inline constexpr geometry::Size default_viewport{.width = 1280, .height = 720};

/// What a host shows. It gives facts only: how a locator matches is the same on every host.
class Page {
 public:
  virtual ~Page() = default;

  /// What holds the app and its portals. No locator finds it.
  virtual Element root() const = 0;
  /// In tree order, hidden ones included.
  virtual std::vector<Element> children(Element element) const = 0;

  /// Empty if it has none.
  virtual std::string_view role(Element element) const = 0;
  virtual std::string name(Element element) const = 0;
  /// The text of its `<label>`s, `aria-label` and `aria-labelledby`.
  virtual std::vector<std::string> labels(Element element) const = 0;
  /// All the text beneath it, as it stands.
  virtual std::string text(Element element) const = 0;
  virtual std::optional<std::string> attribute(Element element, std::string_view name) const = 0;
  /// Nothing for an element that has no such state.
  virtual std::optional<std::string> value(Element element) const = 0;
  virtual std::optional<bool> checked(Element element) const = 0;

  /// Each of these counts what the element inherits.
  virtual bool hidden(Element element) const = 0;
  virtual bool disabled(Element element) const = 0;
  virtual bool behind_modal(Element element) const = 0;

  virtual std::optional<Element> focused() const = 0;

  /// As `getBoundingClientRect` gives it. Nothing on a host with no layout.
  virtual std::optional<geometry::Rect> box(Element element) const = 0;
  /// Whether its window and the boxes around it leave any of that to be seen.
  virtual bool in_view(Element element) const = 0;

  /// The accessibility tree as indented lines, for people to read.
  virtual std::string tree(std::size_t max_lines) const = 0;
  virtual std::string tree_around(Element element) const = 0;
};

/// Runs an app on one host. An action returns once the app has come to rest. It throws if the app
/// fails, or if the action makes no sense for its element.
class Driver : public Page {
 public:
  /// "headless", "desktop" or "web".
  virtual std::string_view host() const = 0;

  /// Mounts a fresh app, whose port is `services` until `stop` returns. Even if it throws, the page
  /// can be read until `stop`.
  virtual void start(port::Port& services) = 0;
  virtual void stop() = 0;

  /// Gives the app a reply, in a turn of its own. The request may have been cancelled.
  virtual void deliver(port::RequestId id, port::Reply reply) = 0;
  /// Really does a `work_run` request, and delivers each of its replies.
  virtual void run_work(port::RequestId id, port::Fields fields) = 0;
  virtual void finish_animations() = 0;
  /// Follows the mount and each step that acts. A host that makes its own frames makes one.
  virtual void end_step() {}

  virtual void resize(geometry::Size viewport) = 0;
  /// Paints as these ask. The app itself hears of them through its port.
  virtual void honor(const port::Preferences& /*preferences*/) {}
  /// Of the main window. Nothing on a host with no pixels.
  virtual std::optional<std::string> png() = 0;
  /// Sets what a field would paste.
  virtual void write_clipboard(std::string_view text) = 0;

  virtual void click(Element target) = 0;
  virtual void real_click(Element target) = 0;
  virtual void double_click(Element target) = 0;
  virtual void right_click(Element target) = 0;
  virtual void pointer_down(Element target) = 0;
  virtual void pointer_up(Element target) = 0;
  virtual void pointer_enter(Element target) = 0;
  virtual void pointer_leave(Element target) = 0;
  virtual void drag(Element from, Element to) = 0;
  virtual void scroll(Element target, double delta_y) = 0;
  /// Scrolls as little as will show it.
  virtual void reveal(Element target) = 0;

  /// Returns whether a shortcut was bound to the chord.
  virtual bool key_down(Element target, const Chord& chord) = 0;
  virtual void press(const Chord& chord) = 0;
  virtual void type(std::string_view text) = 0;

  virtual void fill(Element field, std::string_view text) = 0;
  virtual void change(Element field, std::string_view value) = 0;
  virtual void select_option(Element select, std::string_view value) = 0;
  virtual void set_checked(Element target, bool checked) = 0;
  virtual void submit(Element target) = 0;
  virtual void focus(Element target) = 0;
  virtual void blur(Element target) = 0;
  virtual void composition_start(Element field) = 0;
  virtual void composition_end(Element field) = 0;
  virtual void custom_event(Element target, std::string_view name, std::string_view detail) = 0;

  /// Running totals. Nothing means that this host cannot observe it, and a step that asks is then
  /// reported as not checked.
  virtual std::optional<std::int64_t> updates(Element element) const = 0;
  virtual std::optional<std::int64_t> metric(std::string_view name) const = 0;
  virtual std::optional<std::int64_t> allocations() const = 0;
  /// The runs of the cleanups of this name, since `start`.
  virtual std::optional<std::int64_t> cleanups(std::string_view name) const = 0;
};

}  // namespace weft::spec
