#include <weft/drivers/headless.hpp>

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/meter.hpp>
#include <weft/document/accessibility.hpp>
#include <weft/document/state.hpp>
#include <weft/document/user.hpp>

#include "mounted_app.hpp"

namespace weft::drivers {
namespace {

using document::Node;
using spec::Chord;
using spec::Element;

const Node& node(Element element) { return *static_cast<const Node*>(element.handle); }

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

class Headless final : public spec::Driver {
 public:
  Headless(FunctionRef<View()> app, HeadlessOptions options) : app_(app), options_(options) {}

  void start(port::Port& services) override {
    mounted_ = std::make_unique<MountedApp>(services, options_);
    mounted_->mount(app_);
  }
  void stop() override { mounted_.reset(); }

  void deliver(port::RequestId id, port::Reply reply) override { mounted_->deliver(id, reply); }
  void run_work(port::RequestId id, port::Fields fields) override {
    for (const port::Reply& reply : replies_to_work(fields)) mounted_->deliver(id, reply);
  }
  void finish_animations() override {}  // with no frames, each is at its end already

  Element root() const override { return {&mounted_->document().root()}; }

  std::vector<Element> children(Element element) const override {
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

  std::string_view role(Element element) const override { return role_of(node(element)); }
  std::string name(Element element) const override { return accessible_name(node(element)); }
  std::vector<std::string> labels(Element element) const override {
    return labels_of(node(element));
  }
  std::string text(Element element) const override { return text_content(node(element)); }

  std::optional<std::string> attribute(Element element, std::string_view name) const override {
    return std::optional<std::string>(node(element).attribute(name));
  }

  std::optional<std::string> value(Element element) const override {
    const Node& holder = node(element);
    if (!is_field(holder) && !holder.is("option") && !holder.has("value")) return std::nullopt;
    return value_of(holder);
  }

  std::optional<bool> checked(Element element) const override {
    if (!is_checkable(node(element))) return std::nullopt;
    return is_checked(node(element));
  }

  bool hidden(Element element) const override { return is_hidden(node(element)); }
  bool disabled(Element element) const override { return is_disabled(node(element)); }
  bool behind_modal(Element element) const override { return is_behind_modal(node(element)); }

  std::optional<Element> focused() const override {
    const Node* holder = mounted_->document().focused();
    return holder ? std::optional(Element{holder}) : std::nullopt;
  }

  std::string tree(std::size_t max_lines) const override {
    return accessibility_tree(node(root()), max_lines);
  }
  std::string tree_around(Element element) const override {
    return accessibility_tree_around(node(element));
  }

  void click(Element target) override { user().click(node(target)); }
  void real_click(Element target) override { user().real_click(node(target)); }
  void double_click(Element target) override { user().double_click(node(target)); }
  void right_click(Element target) override { user().right_click(node(target)); }
  void pointer_down(Element target) override { user().pointer_down(node(target)); }
  void pointer_up(Element target) override { user().pointer_up(node(target)); }
  void pointer_enter(Element target) override { user().pointer_enter(node(target)); }
  void pointer_leave(Element target) override { user().pointer_leave(node(target)); }
  void drag(Element from, Element to) override { user().drag(node(from), node(to)); }
  void scroll(Element target, double delta_y) override { user().scroll(node(target), delta_y); }

  bool key_down(Element target, const Chord& chord) override {
    return (user().key_down(node(target), key(chord)) & protocol::shortcut_matched) != 0;
  }
  void press(const Chord& chord) override { user().press(key(chord)); }
  void type(std::string_view text) override { user().type(text); }

  void fill(Element field, std::string_view text) override { user().fill(node(field), text); }
  void change(Element field, std::string_view value) override { user().change(node(field), value); }
  void select_option(Element select, std::string_view value) override {
    user().select_option(node(select), value);
  }
  void set_checked(Element target, bool checked) override {
    user().set_checked(node(target), checked);
  }
  void submit(Element target) override { user().submit(node(target)); }
  void focus(Element target) override {
    if (!is_focusable(node(target)))
      fail({"wrong-element: this <", node(target).tag, "> cannot take focus"});
    user().focus(node(target));
  }
  void blur(Element target) override { user().blur(node(target)); }
  void composition_start(Element field) override { user().composition_start(node(field)); }
  void composition_end(Element field) override { user().composition_end(node(field)); }
  void custom_event(Element target, std::string_view name, std::string_view detail) override {
    user().custom_event(node(target), name, detail);
  }

  std::optional<std::int64_t> updates(Element element) const override {
    return node(element).updates;
  }

  std::optional<std::int64_t> metric(std::string_view name) const override {
    const auto* found = std::ranges::find(metric_names, name);
    const bool counted = found < metric_names + std::to_underlying(Metric::boxes_laid_out);
    if (!development || !counted) return std::nullopt;
    return metrics().values[found - metric_names];
  }

  std::optional<std::int64_t> allocations() const override {
    if (!development) return std::nullopt;
    return meter.allocations;
  }

  std::optional<std::int64_t> cleanups(std::string_view name) const override {
    if (!development) return std::nullopt;
    return mounted_->cleanups().runs(name);
  }

 private:
  document::User user() { return document::User(mounted_->document()); }

  FunctionRef<View()> app_;
  HeadlessOptions options_;
  std::unique_ptr<MountedApp> mounted_;
};

}  // namespace

std::unique_ptr<spec::Driver> headless(FunctionRef<View()> app, HeadlessOptions options) {
  return std::make_unique<Headless>(app, options);
}

}  // namespace weft::drivers
