#include <weft/tester.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>

#include <weft/base/format.hpp>
#include <weft/spec/parse.hpp>
#include <weft/spec/session.hpp>

#include "desktop_driver.hpp"

namespace weft {
namespace {

using drivers::Offscreen;
using spec::Element;
using spec::Session;

template <class T>
T or_throw(std::expected<T, spec::ParseError> parsed, std::string_view source) {
  if (parsed) return *std::move(parsed);
  const auto& [position, message] = parsed.error();
  throw std::runtime_error(
      concat(position.line, ':', position.column, ": ", message, "\n  in: ", source));
}

spec::Locator parsed(const by::Locator& locator) {
  return or_throw(spec::parse_locator(locator.source), locator.source);
}

spec::Chord chord_of(std::string_view text) {
  auto chord = spec::parse_chord(text);
  if (!chord) Session::refuse(chord.error());
  return *std::move(chord);
}

std::uint32_t modifier_of(std::string_view key) {
  using enum spec::Chord::Modifier;
  if (key == "Control") return control;
  if (key == "Shift") return shift;
  if (key == "Alt") return alt;
  return key == "Meta" ? meta : 0;
}

std::string describe(const Tester::Target& target) {
  return target.element ? target.element->source : concat(target.point.x, ',', target.point.y);
}

}  // namespace

struct Tester::State {
  State(std::function<View()> view, const TesterOptions& options)
      : app(std::move(view)),
        driver(app, {.size = options.size, .scale = options.scale, .threads = options.threads}),
        session(driver, or_throw(spec::parse_setup(options.setup), options.setup),
                {.allow_warnings = options.allow_warnings, .preferences = {.dark = options.dark}}) {
    serve_clipboard();
  }

  /// `step` is how a report names it.
  void act(const std::string& step, FunctionRef<void()> action) {
    session.attempt(step, [&] {
      session.require_open_window();
      action();
      session.come_to_rest();
    });
    serve_clipboard();
  }

  void serve_clipboard() {
    constexpr int most = 10'000;
    session.attempt("", [&] {
      for (int count = 0; session.answer_clipboard(std::string(desktop.clipboard)); ++count) {
        if (count == most) Session::refuse("the app keeps using the clipboard");
        session.come_to_rest();
      }
    });
  }

  void move_to(const Target& target) {
    desktop.move_to(target.element
                        ? desktop.reach(drivers::DocumentDriver::node(usable(*target.element)))
                        : drivers::Spot{&desktop.chosen(), target.point});
  }

  void act_at(std::string_view verb, const Target& target, FunctionRef<void()> action) {
    act(concat(verb, ' ', describe(target)), [&] {
      move_to(target);
      action();
    });
  }

  Element usable(const by::Locator& locator) const {
    const auto found = spec::parse_locator(locator.source);
    if (!found) Session::refuse(found.error().message);
    return session.find_target(*found);
  }

  Element find(const by::Locator& locator) {
    const spec::Locator sought = parsed(locator);
    Element found;
    session.attempt("", [&] { found = session.find(sought); });
    return found;
  }

  /// Throws a report that says what the element lacks.
  template <class T>
  T require(std::optional<T> state, const by::Locator& locator, std::string_view what) {
    if (state) return *std::move(state);
    session.attempt("", [&] { Session::refuse(concat(locator.source, " has no ", what)); });
    std::unreachable();
  }

  std::function<View()> app;
  drivers::DesktopDriver driver;
  Session session;
  Offscreen& desktop = driver.offscreen();
  std::set<std::string> keys_down;
};

Tester::Tester(std::function<View()> app, const TesterOptions& options)
    : state_(std::make_unique<State>(std::move(app), options)) {}

Tester::~Tester() = default;

void Tester::run(std::string_view steps) {
  for (const spec::Step& step : or_throw(spec::parse_script(steps), steps)) {
    state_->session.follow(step);
    state_->serve_clipboard();
  }
}

void Tester::click(const Target& target, Button button) {
  state_->act_at("click", target, [&] { state_->desktop.click(button); });
}

void Tester::double_click(const Target& target) {
  state_->act_at("double_click", target, [&] { state_->desktop.click(Button::main, 2); });
}

void Tester::pointer_down(const Target& target, Button button) {
  state_->act_at("pointer_down", target, [&] { state_->desktop.press(button); });
}

void Tester::pointer_up(const Target& target, Button button) {
  state_->act_at("pointer_up", target, [&] { state_->desktop.release(button); });
}

void Tester::move(const Target& target) {
  state_->act_at("move", target, [] {});
}

void Tester::leave_window() {
  state_->act("leave_window", [&] { state_->desktop.move_to({}); });
}

void Tester::drag(const Target& from, const Target& to, Button button) {
  pointer_down(from, button);
  pointer_up(to, button);
}

void Tester::wheel(const Target& target, geometry::Point delta, WheelUnit unit) {
  state_->act_at("wheel", target, [&] { state_->desktop.turn_wheel(delta, unit); });
}

void Tester::pinch(const Target& target, double factor) {
  state_->act_at("pinch", target, [&] { state_->desktop.pinch(factor); });
}

void Tester::scroll_into_view(const by::Locator& locator) {
  const Element element = state_->find(locator);
  state_->act("scroll_into_view " + locator.source, [&] { state_->driver.reveal(element); });
}

void Tester::press(std::string_view chord) {
  state_->act(concat("press ", chord), [&] { state_->driver.press(chord_of(chord)); });
}

void Tester::key_down(std::string_view chord) {
  state_->act(concat("key_down ", chord), [&] {
    const spec::Chord keys = chord_of(chord);
    state_->desktop.held_modifiers |= modifier_of(keys.key);
    state_->desktop.key_down(keys, !state_->keys_down.insert(keys.key).second);
  });
}

void Tester::key_up(std::string_view chord) {
  state_->act(concat("key_up ", chord), [&] {
    const spec::Chord keys = chord_of(chord);
    state_->desktop.held_modifiers &= ~modifier_of(keys.key);
    state_->keys_down.erase(keys.key);
    state_->desktop.key_up(keys);
  });
}

void Tester::type(std::string_view text) {
  const std::string typed(text);  // the caller's may be the app's, which the first key can change
  state_->act("type " + spec::quote(typed), [&] { state_->driver.type(typed); });
}

void Tester::compose(std::string_view text, std::optional<std::size_t> caret) {
  const screen::TextComposed input{.text = std::string(text), .caret = caret.value_or(text.size())};
  state_->act("compose " + spec::quote(text), [&] { state_->desktop.send(input); });
}

void Tester::commit(std::string_view text) {
  const screen::TextCommitted input{.text = std::string(text)};
  state_->act("commit " + spec::quote(text), [&] { state_->desktop.send(input); });
}

void Tester::focus(const by::Locator& locator) {
  state_->act("focus " + locator.source, [&] { state_->driver.focus(state_->usable(locator)); });
}

void Tester::fill(const by::Locator& locator, std::string_view text) {
  state_->act("fill " + locator.source,
              [&] { state_->driver.fill(state_->usable(locator), text); });
}

void Tester::advance(Duration time) { run(concat("(advance ", time.milliseconds, ')')); }
void Tester::settle() { run("(settle)"); }

std::size_t Tester::count(const by::Locator& locator) const {
  return state_->session.find_all(parsed(locator)).size();
}

std::string Tester::text(const by::Locator& locator) const {
  return state_->driver.text(state_->find(locator));
}

std::string Tester::value(const by::Locator& locator) const {
  return state_->require(state_->driver.value(state_->find(locator)), locator, "value");
}

std::optional<std::string> Tester::attribute(const by::Locator& locator,
                                             std::string_view name) const {
  return state_->driver.attribute(state_->find(locator), name);
}

bool Tester::checked(const by::Locator& locator) const {
  return state_->require(state_->driver.checked(state_->find(locator)), locator, "checked state");
}

bool Tester::disabled(const by::Locator& locator) const {
  return state_->driver.disabled(state_->find(locator));
}

bool Tester::focused(const by::Locator& locator) const {
  return state_->driver.focused() == state_->find(locator);
}

geometry::Rect Tester::box(const by::Locator& locator) const {
  return state_->require(state_->driver.box(state_->find(locator)), locator, "box");
}

bool Tester::in_view(const by::Locator& locator) const {
  return state_->driver.in_view(state_->find(locator));
}

std::string Tester::tree() const { return state_->driver.tree(std::string::npos); }

void Tester::resize(double width, double height) {
  state_->act("resize", [&] { state_->desktop.resize({.width = width, .height = height}); });
}

const render::Pixels& Tester::pixels() const { return window().pixels(); }

std::uint32_t Tester::color_at(double x, double y) const {
  const screen::Viewport& viewport = window().viewport();
  const geometry::Rect area{.width = viewport.size.width, .height = viewport.size.height};
  if (!area.contains({.x = x, .y = y})) {
    throw std::runtime_error(
        concat(x, ',', y, " is outside the window, which is ", area.width, " by ", area.height));
  }
  return pixels().at(static_cast<int>(x * viewport.scale), static_cast<int>(y * viewport.scale));
}

const std::vector<geometry::PixelRect>& Tester::damage() const { return state_->desktop.damage(); }
void Tester::screenshot(const std::string& png_file) const {
  state_->session.attempt("screenshot", [&] { spec::save_png(state_->driver, png_file); });
}
Cursor Tester::cursor() const { return window().cursor(); }
std::optional<geometry::Rect> Tester::caret() const { return window().caret(); }

void Tester::request_close() {
  if (&window() == &screen().main_window()) return run("(request-window-close)");
  state_->act("request_close", [&] { window().request_close(); });
}

std::vector<std::string> Tester::windows() const {
  std::vector<std::string> titles;
  for (const screen::Window* each : state_->desktop.windows().subspan(1)) {
    titles.push_back(each->title());
  }
  return titles;
}

void Tester::use_window(std::string_view title) {
  state_->act("use_window " + spec::quote(title), [&] {
    const auto others = state_->desktop.windows().subspan(1);
    const auto found = std::ranges::find(others, title, &screen::Window::title);
    if (found == others.end()) Session::refuse("no open window has this title");
    state_->desktop.choose(**found);
  });
}

void Tester::use_main_window() {
  state_->act("use_main_window", [&] { state_->desktop.choose(screen().main_window()); });
}

bool Tester::closed() const { return state_->session.window_closed(); }

void Tester::set_scale(double scale) {
  state_->act("set_scale", [&] { state_->desktop.set_scale(scale); });
}

void Tester::set_dark(bool dark) { run(concat("(set-preference dark ", dark, ')')); }

const std::string& Tester::clipboard() const { return state_->desktop.clipboard; }
void Tester::set_clipboard(std::string_view text) { state_->desktop.clipboard = text; }

void Tester::drop_files(const std::vector<std::string>& paths) {
  state_->act("drop_files", [&] { state_->session.drop_files(paths); });
}

const std::vector<std::string>& Tester::followed_links() const {
  return state_->desktop.followed_links;
}

const std::vector<std::string>& Tester::warnings() const { return state_->session.warnings(); }

void Tester::frame() {
  state_->act("frame", [] {});
}

screen::Screen& Tester::screen() const { return state_->desktop.screen(); }
screen::Window& Tester::window() const { return state_->desktop.chosen(); }

const document::Node& Tester::node(const by::Locator& locator) const {
  return drivers::DocumentDriver::node(state_->find(locator));
}

}  // namespace weft
