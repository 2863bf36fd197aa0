#include <ranges>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/base/utf8.hpp>
#include <weft/document/key.hpp>
#include <weft/drivers/web.hpp>
#include <weft/spec/run.hpp>

#include "base64.hpp"
#include "input.hpp"
#include "snapshot.hpp"

namespace weft::drivers {
namespace {

using spec::Chord;
using spec::Element;
using Button = Input::Button;

template <class T>
std::optional<T> unless_null(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<T>());
}

class Web final : public WebDriver {
 public:
  explicit Web(WebOptions options) : options_(std::move(options)) {}

  void use_site(std::filesystem::path folder) override {
    site_ = std::move(folder);
    has_page_ = false;
  }

  bool save_screenshot(const std::filesystem::path& file) override try {
    return has_page_ && spec::save_png(*this, file);
  } catch (const std::exception&) {
    return false;  // The failure that it would have shown is still reported.
  }

  std::string_view host() const override { return "web"; }

  void start(port::Port& services) override {
    snapshot_.reset();
    has_page_ = reads_accessibility_ = false;
    if (!tab_ || tab_->broken()) {
      tab_.reset();
      tab_ = std::make_unique<Tab>(options_);
      input_.emplace(*tab_);
    }
    input_->reset();
    tab_->resize(spec::default_viewport);
    tab_->open(site_, services);
    has_page_ = true;
    act("mounted");
  }

  void stop() override {
    if (!tab_) return;
    tab_->disconnect();
    tab_->require_health();
  }

  void deliver(port::RequestId id, port::Reply reply) override {
    act("deliver", encode(id), encode(reply));
  }
  void run_work(port::RequestId id, port::Fields /*which the page has kept*/) override {
    act("runWork", encode(id));
  }
  void finish_animations() override { act("finishAnimations"); }

  void resize(geometry::Size viewport) override {
    tab_->resize(viewport);
    act("awaitViewport", viewport.width, viewport.height);
  }
  void honor(const port::Preferences& preferences) override { tab_->emulate(preferences); }
  std::optional<std::string> png() override {
    const std::string data = tab_->command("Page.captureScreenshot").at("data");
    return from_base64(data);
  }
  void write_clipboard(std::string_view text) override { input_->write_clipboard(text); }

  Element root() const override { return snapshot().element(0); }
  std::vector<Element> children(Element element) const override {
    return snapshot().children(element);
  }

  std::string_view role(Element element) const override {
    return accessible_fact(element, "role").get_ref<const std::string&>();
  }
  std::string name(Element element) const override {
    return accessible_fact(element, "name", role(element));
  }
  std::vector<std::string> labels(Element element) const override {
    return accessible_fact(element, "labels");
  }
  std::string text(Element element) const override { return snapshot().fact(element, "text"); }
  std::optional<std::string> attribute(Element element, std::string_view name) const override {
    return unless_null<std::string>(snapshot().fact(element, "attribute", name));
  }
  std::optional<std::string> value(Element element) const override {
    return unless_null<std::string>(state(element, "value"));
  }
  std::optional<bool> checked(Element element) const override {
    return unless_null<bool>(state(element, "checked"));
  }
  bool hidden(Element element) const override { return snapshot().fact(element, "hidden"); }
  bool disabled(Element element) const override { return state(element, "disabled"); }
  bool behind_modal(Element element) const override { return state(element, "behindModal"); }

  std::optional<Element> focused() const override {
    return unless_null<std::size_t>(ask_of(root(), "focused")).transform([&](std::size_t index) {
      return snapshot().element(index);
    });
  }

  std::optional<geometry::Rect> box(Element element) const override {
    const Json& box = snapshot().fact(element, "box");
    return geometry::Rect{box.at(0), box.at(1), box.at(2), box.at(3)};
  }
  bool in_view(Element element) const override { return state(element, "inView"); }

  std::string tree(std::size_t max_lines) const override { return outline({}, max_lines); }
  std::string tree_around(Element element) const override { return outline(element, 30); }

  void click(Element target) override { act("click", index(target)); }

  void real_click(Element target) override { click_with(Button::left, target, 1); }
  void double_click(Element target) override { click_with(Button::left, target, 2); }
  void right_click(Element target) override { click_with(Button::right, target, 1); }

  void pointer_down(Element target) override {
    point_at(target);
    input_->press(Button::left);
    act("rest");
  }
  void pointer_up(Element target) override {
    point_at(target);
    input_->release(Button::left);
    act("rest");
  }
  void pointer_enter(Element target) override {
    point_at(target);
    act("rest");
  }
  void pointer_leave(Element target) override {
    // It cannot leave unless it is there, and the step asks for no event but leaving.
    if (!ask_of(target, "isHovered")) {
      const Point inside = point_of(target, "pointIn");
      tab_->ask("mutePointer", {true});
      input_->move_to(inside);
      tab_->ask("mutePointer", {false});
    }
    input_->move_to(point_of(target, "pointBeside"));
    act("rest");
  }
  void drag(Element from, Element to) override {
    point_at(from);
    input_->press(Button::left);
    const Point end = point_of(to, "pointIn");
    // HTML's drag and drop starts with one move, and finds its target with the next.
    if (ask_of(from, "isDraggable")) input_->move_to({end.x + 1, end.y});
    input_->move_to(end);
    input_->release(Button::left);
    act("rest");
  }
  void scroll(Element target, double delta_y) override { act("scroll", index(target), delta_y); }
  void reveal(Element target) override { act("reveal", index(target)); }

  bool key_down(Element target, const Chord& chord) override {
    if (ask_of(target, "prepareKey")) {
      send_key(chord);
    } else {
      act("keyDown", index(target), chord.key, document::key_code(chord.key), chord.modifiers);
    }
    return act("shortcutMatched");
  }
  void press(const Chord& chord) override {
    send_key(chord);
    input_->key_up(chord);
    act("rest");
  }
  void type(std::string_view text) override {
    const auto continues = [](char, char next) { return is_continuation(next); };
    for (const auto character : text | std::views::chunk_by(continues)) {
      const std::string key(std::from_range, character);
      press({key == "\n" ? "Enter" : key == "\t" ? "Tab" : key});
    }
  }

  void fill(Element field, std::string_view text) override {
    if (!ask_of(field, "prepareFill")) return change(field, text);
    input_->insert_text(text);
    act("rest");
  }
  void change(Element field, std::string_view value) override {
    act("change", index(field), value);
  }
  void select_option(Element select, std::string_view value) override {
    act("selectOption", index(select), value);
  }
  void set_checked(Element target, bool checked) override {
    act("setChecked", index(target), checked);
  }
  void submit(Element target) override { act("submit", index(target)); }
  void focus(Element target) override { act("focus", index(target)); }
  void blur(Element target) override { act("blur", index(target)); }
  void composition_start(Element field) override { act("startComposition", index(field)); }
  void composition_end(Element field) override { act("endComposition", index(field)); }
  void custom_event(Element target, std::string_view name, std::string_view detail) override {
    act("customEvent", index(target), name, detail);
  }

  // A production build counts none of these.
  std::optional<std::int64_t> updates(Element) const override { return std::nullopt; }
  std::optional<std::int64_t> metric(std::string_view) const override { return std::nullopt; }
  std::optional<std::int64_t> allocations() const override { return std::nullopt; }
  std::optional<std::int64_t> cleanups(std::string_view) const override { return std::nullopt; }

 private:
  Snapshot& snapshot() const { return snapshot_ ? *snapshot_ : snapshot_.emplace(*tab_); }
  std::size_t index(Element element) const { return snapshot().index_of(element); }

  Json ask_of(Element element, std::string_view function) const {
    return tab_->ask(function, Json::array({index(element)}));
  }
  Json state(Element element, std::string_view kind) const {
    return tab_->ask("fact", {index(element), kind});
  }

  /// Until a document's tree is asked for, Chromium builds a whole one for each role or name.
  void keep_accessibility_tree() const {
    if (!std::exchange(reads_accessibility_, true)) tab_->command("Accessibility.getRootAXNode");
  }
  const Json& accessible_fact(Element element, std::string_view kind,
                              std::string_view detail = "") const {
    keep_accessibility_tree();
    return snapshot().fact(element, kind, detail);
  }

  /// It is part of a failure's report, so it is empty if the page cannot answer.
  std::string outline(std::optional<Element> marked, std::size_t max_lines) const try {
    if (!has_page_) return "";
    keep_accessibility_tree();
    return tab_->ask("outline", {marked ? Json(index(*marked)) : Json(), max_lines});
  } catch (const Error&) {
    return "";
  }

  /// Calls one of the agent's actions, which returns once the page has come to rest.
  Json act(std::string_view action, const auto&... arguments) {
    snapshot_.reset();
    Json value = tab_->ask("act", Json::array({action, arguments...}));
    tab_->require_health();
    return value;
  }

  Point point_of(Element element, std::string_view function) const {
    const Json point = ask_of(element, function);
    return {point.at(0), point.at(1)};
  }
  void point_at(Element target) { input_->move_to(point_of(target, "pointIn")); }

  void click_with(Button button, Element target, int times) {
    point_at(target);
    for (int count = 1; count <= times; ++count) {
      input_->press(button, count);
      input_->release(button, count);
    }
    act("rest");
  }

  void send_key(const Chord& chord) {
    const bool composing = tab_->ask("isComposing");
    input_->key_down(chord, !composing);
    if (composing && is_character(chord.key)) input_->insert_text(chord.key);
  }

  WebOptions options_;
  std::filesystem::path site_;
  std::unique_ptr<Tab> tab_;
  std::optional<Input> input_;
  mutable std::optional<Snapshot> snapshot_;
  mutable bool reads_accessibility_ = false;
  bool has_page_ = false;
};

}  // namespace

std::unique_ptr<WebDriver> web(WebOptions options) {
  return std::make_unique<Web>(std::move(options));
}

}  // namespace weft::drivers
