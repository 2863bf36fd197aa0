#include "document_driver.hpp"

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/meter.hpp>
#include <weft/document/accessibility.hpp>
#include <weft/document/state.hpp>

namespace weft::drivers {
namespace {

using document::Node;
using spec::Chord;
using spec::Element;

// Both sides number the modifiers as the spec language does.
document::Key key(const Chord& chord) { return {.name = chord.key, .modifiers = chord.modifiers}; }

/// Runs background work to its end, on a thread that shares no state with the app's.
std::vector<port::Reply> replies_to_work(port::Fields fields) {
  struct Recorder final : port::WorkChannel {
    void send(port::Reply reply) override { replies.push_back(std::move(reply)); }
    bool stop_requested() const override { return false; }

    std::vector<port::Reply> replies;
  } recorder;
  std::thread([&] { port::perform_work(fields, recorder); }).join();
  return std::move(recorder.replies);
}

}  // namespace

void DocumentDriver::start(port::Port& services) {
  mounted_ = std::make_unique<MountedApp>(services, options_);
  prepare(mounted_->document(), services);
  mounted_->mount(app_);
}

void DocumentDriver::stop() { mounted_.reset(); }

void DocumentDriver::deliver(port::RequestId id, port::Reply reply) {
  mounted_->deliver(id, reply);
}

void DocumentDriver::run_work(port::RequestId id, port::Fields fields) {
  for (const port::Reply& reply : replies_to_work(fields)) deliver(id, reply);
}

void DocumentDriver::write_clipboard(std::string_view text) {
  mounted_->document().write_clipboard(text);
}

Element DocumentDriver::root() const { return {&mounted_->document().root()}; }

std::vector<Element> DocumentDriver::children(Element element) const {
  std::vector<Element> found;
  const auto add_children = [&](const Node& parent) {
    for (const Node* child = parent.first_child; child; child = child->next) {
      if (!child->is_text()) found.push_back({child});
    }
  };
  if (element == root()) {
    // These two boxes are the host's, so no locator may find them.
    add_children(mounted_->document().container());
    add_children(mounted_->document().portal_layer());
  } else {
    add_children(node(element));
  }
  return found;
}

std::string_view DocumentDriver::role(Element element) const { return role_of(node(element)); }

std::string DocumentDriver::name(Element element) const { return accessible_name(node(element)); }

std::vector<std::string> DocumentDriver::labels(Element element) const {
  return labels_of(node(element));
}

std::string DocumentDriver::text(Element element) const { return text_content(node(element)); }

std::optional<std::string> DocumentDriver::attribute(Element element, std::string_view name) const {
  return std::optional<std::string>(node(element).attribute(name));
}

std::optional<std::string> DocumentDriver::value(Element element) const {
  const Node& holder = node(element);
  if (!is_field(holder) && !holder.is("option") && !holder.has("value")) return std::nullopt;
  return value_of(holder);
}

std::optional<bool> DocumentDriver::checked(Element element) const {
  if (!is_checkable(node(element))) return std::nullopt;
  return is_checked(node(element));
}

bool DocumentDriver::hidden(Element element) const { return is_hidden(node(element)); }

bool DocumentDriver::disabled(Element element) const { return is_disabled(node(element)); }

bool DocumentDriver::behind_modal(Element element) const { return is_behind_modal(node(element)); }

std::optional<Element> DocumentDriver::focused() const {
  const Node* holder = mounted_->document().focused();
  return holder ? std::optional(Element{holder}) : std::nullopt;
}

std::string DocumentDriver::tree(std::size_t max_lines) const {
  return mounted_ ? accessibility_tree(node(root()), max_lines) : "";
}

std::string DocumentDriver::tree_around(Element element) const {
  return accessibility_tree_around(node(element));
}

void DocumentDriver::click(Element target) { user().click(node(target)); }

void DocumentDriver::real_click(Element target) { user().real_click(node(target)); }

void DocumentDriver::double_click(Element target) { user().double_click(node(target)); }

void DocumentDriver::right_click(Element target) { user().right_click(node(target)); }

void DocumentDriver::pointer_down(Element target) { user().pointer_down(node(target)); }

void DocumentDriver::pointer_up(Element target) { user().pointer_up(node(target)); }

void DocumentDriver::pointer_enter(Element target) { user().pointer_enter(node(target)); }

void DocumentDriver::pointer_leave(Element target) { user().pointer_leave(node(target)); }

void DocumentDriver::drag(Element from, Element to) { user().drag(node(from), node(to)); }

void DocumentDriver::scroll(Element target, double delta_y) {
  user().scroll(node(target), delta_y);
}

bool DocumentDriver::key_down(Element target, const Chord& chord) {
  return (user().key_down(node(target), key(chord)) & protocol::shortcut_matched) != 0;
}

void DocumentDriver::press(const Chord& chord) { user().press(key(chord)); }

void DocumentDriver::type(std::string_view text) { user().type(text); }

void DocumentDriver::fill(Element field, std::string_view text) { user().fill(node(field), text); }

void DocumentDriver::change(Element field, std::string_view value) {
  user().change(node(field), value);
}

void DocumentDriver::select_option(Element select, std::string_view value) {
  user().select_option(node(select), value);
}

void DocumentDriver::set_checked(Element target, bool checked) {
  user().set_checked(node(target), checked);
}

void DocumentDriver::submit(Element target) { user().submit(node(target)); }

void DocumentDriver::focus(Element target) {
  if (!is_focusable(node(target)))
    fail({"wrong-element: this <", node(target).tag, "> cannot take focus"});
  user().focus(node(target));
}

void DocumentDriver::blur(Element target) { user().blur(node(target)); }

void DocumentDriver::composition_start(Element field) { user().composition_start(node(field)); }

void DocumentDriver::composition_end(Element field) { user().composition_end(node(field)); }

void DocumentDriver::custom_event(Element target, std::string_view name, std::string_view detail) {
  user().custom_event(node(target), name, detail);
}

std::optional<std::int64_t> DocumentDriver::updates(Element element) const {
  return node(element).updates;
}

std::optional<std::int64_t> DocumentDriver::metric(std::string_view name) const {
  const auto which = static_cast<Metric>(std::ranges::find(metric_names, name) - metric_names);
  if (!development || !counts(which)) return std::nullopt;
  return metrics()[which];
}

std::optional<std::int64_t> DocumentDriver::allocations() const {
  if (!development) return std::nullopt;
  return meter.allocations;
}

std::optional<std::int64_t> DocumentDriver::cleanups(std::string_view name) const {
  if (!development) return std::nullopt;
  return mounted_->cleanups().runs(name);
}

bool DocumentDriver::counts(Metric metric) const {
  return metric != Metric::boxes_laid_out && metric != Metric::pixels_painted;
}

}  // namespace weft::drivers
