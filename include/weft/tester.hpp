#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/render/pixels.hpp>
#include <weft/screen/input.hpp>
#include <weft/services/duration.hpp>
#include <weft/style/values.hpp>
#include <weft/view/view.hpp>

namespace weft::document {
struct Node;
}

namespace weft::screen {
class Screen;
class Window;
}  // namespace weft::screen

/// The spec language's locators: `by::role("button", "Delete").within(by::test_id("todo").nth(2))`.
namespace weft::by {

/// Says which elements are meant. It finds them only when a `Tester` uses it.
struct Locator {
  std::string source;  ///< as a spec would write it

  /// One of the matches, counting from 1.
  Locator nth(std::size_t ordinal) const;
  /// The matches that are inside one of `outer`'s.
  Locator within(const Locator& outer) const;
};

/// Elements by their ARIA role, and by their name for screen readers if that is given.
Locator role(std::string_view role);
Locator role(std::string_view role, std::string_view name);
/// Elements by their label, whether that is drawn or not.
Locator label(std::string_view text);
/// The innermost elements that show exactly this text.
Locator text(std::string_view text);
/// Elements by what `Box::test_id` gave them.
Locator test_id(std::string_view id);

}  // namespace weft::by

namespace weft {

/// The window and the world that a `Tester` starts with.
struct TesterOptions {
  geometry::Size size{.width = 800, .height = 600};  ///< in CSS pixels
  double scale = 1;                                  ///< device pixels to each CSS pixel
  bool dark = false;                                 ///< whether the scheme is the dark one
  int threads = 1;              ///< the most that paint, or zero for one on each core
  std::string setup;            ///< a spec's setup forms, such as `(initial-location "/a")`
  bool allow_warnings = false;  ///< keeps them in `warnings`, rather than throw
};

/// Shows an app with no display, for any test framework. Its services are a spec's fakes.
///
///     Tester app(counter);
///     app.click(by::role("button", "Increment"));
///     assert(app.text(by::test_id("count")) == "1");
///
/// Each action ends with a frame. Whatever would fail a spec throws a `std::runtime_error` with the
/// same report. A thread can have one tester at a time.
class Tester {
 public:
  using Button = screen::Button;                ///< `main`, `middle` or `secondary`
  using WheelUnit = screen::WheelTurned::Unit;  ///< pixels or notches

  /// An element, which is scrolled into view, or a point of the window in CSS pixels.
  struct Target {
    /// A locator, a point or `{x, y}` converts to it.
    Target(by::Locator locator) : element(std::move(locator)) {}
    Target(geometry::Point at) : point(at) {}
    Target(double x, double y) : point{.x = x, .y = y} {}

    /// The point counts only if there is no element.
    std::optional<by::Locator> element;
    geometry::Point point;
  };

  /// Mounts the app, and shows its first frame.
  explicit Tester(std::function<View()> app, const TesterOptions& options = {});
  Tester(const Tester&) = delete;
  Tester& operator=(const Tester&) = delete;
  ~Tester();

  /// Follows a spec's steps, such as `(resolve-http "search" :body "[]")`, or short ones.
  void run(std::string_view steps);

  /// Each moves the pointer to its target, then presses and releases.
  void click(const Target& target, Button button = Button::main);
  void double_click(const Target& target);

  /// The two halves of a click. Each moves the pointer to its target first.
  void pointer_down(const Target& target, Button button = Button::main);
  void pointer_up(const Target& target, Button button = Button::main);

  /// Moves the pointer, onto a target or out of the window.
  void move(const Target& target);
  void leave_window();

  /// Presses at one target, and releases at the other.
  void drag(const Target& from, const Target& to, Button button = Button::main);
  /// Turns the wheel over a target. Positive scrolls to the right and down.
  void wheel(const Target& target, geometry::Point delta, WheelUnit unit = WheelUnit::pixels);
  /// Pinches over a target. More than 1 spreads.
  void pinch(const Target& target, double factor);
  /// Scrolls as little as will show the element.
  void scroll_into_view(const by::Locator& locator);

  /// Presses and releases a chord, such as "ctrl+shift+p", wherever the focus is.
  void press(std::string_view chord);

  /// The two halves of `press`. A key that is already down repeats. A modifier that is down applies
  /// to the pointer too.
  void key_down(std::string_view chord);
  void key_up(std::string_view chord);

  /// Types text, a key at a time, wherever the focus is.
  void type(std::string_view text);
  /// An input method's text so far, with the caret at a byte of it or else at its end.
  void compose(std::string_view text, std::optional<std::size_t> caret = std::nullopt);
  /// An input method's finished text.
  void commit(std::string_view text);
  /// Gives an element the focus.
  void focus(const by::Locator& locator);
  /// Replaces a field's text.
  void fill(const by::Locator& locator, std::string_view text);

  /// Lets simulated time pass, which it does nowhere else.
  void advance(Duration time);
  /// Runs background work to its end, and fires the timers that are due.
  void settle();

  /// How many elements match. Each other query needs exactly one.
  std::size_t count(const by::Locator& locator) const;
  /// The text that an element shows.
  std::string text(const by::Locator& locator) const;
  /// What a field holds.
  std::string value(const by::Locator& locator) const;
  /// An attribute's value, if the element has it.
  std::optional<std::string> attribute(const by::Locator& locator, std::string_view name) const;

  /// Whether the element is in that state.
  bool checked(const by::Locator& locator) const;
  bool disabled(const by::Locator& locator) const;
  bool focused(const by::Locator& locator) const;

  /// Its border box from the window's corner, as `getBoundingClientRect` gives it.
  geometry::Rect box(const by::Locator& locator) const;
  /// Whether any of its box can be seen.
  bool in_view(const by::Locator& locator) const;
  /// The accessibility tree, as indented lines.
  std::string tree() const;

  /// Resizes the window, in CSS pixels. Here and below that is the main one, unless `use_window`
  /// has named another that is still open.
  void resize(double width, double height);
  /// All of the window's device pixels.
  const render::Pixels& pixels() const;
  /// The pixel at a point, as 0xAARRGGBB.
  std::uint32_t color_at(double x, double y) const;
  /// What the last frame painted, in device pixels.
  const std::vector<geometry::PixelRect>& damage() const;
  /// Writes the window as a PNG, and makes its folder.
  void screenshot(const std::string& png_file) const;
  /// The pointer's shape.
  Cursor cursor() const;
  /// Where text would be typed, if anywhere.
  std::optional<geometry::Rect> caret() const;
  /// Asks the window to close, as its close button does.
  void request_close();

  /// The titles of the `ui::window`s that are open.
  std::vector<std::string> windows() const;

  /// Chooses the window that points and the calls above are about, and gives it the keyboard.
  void use_window(std::string_view title);
  void use_main_window();

  /// Whether the main window has been closed.
  bool closed() const;

  /// Each changes that option, for every window.
  void set_scale(double scale);
  void set_dark(bool dark);

  /// The clipboard's text. Fields and the clipboard service share it, and the service needs no step
  /// to answer it.
  const std::string& clipboard() const;
  void set_clipboard(std::string_view text);

  /// Drops files on the window.
  void drop_files(const std::vector<std::string>& paths);
  /// The addresses that the app left to the system's browser.
  const std::vector<std::string>& followed_links() const;
  /// The app's warnings, if `TesterOptions::allow_warnings` is set.
  const std::vector<std::string>& warnings() const;

  /// Shows what has changed by other means, such as a signal that the test has set.
  void frame();

  /// What lies beneath, for tests of the host itself.
  screen::Screen& screen() const;
  screen::Window& window() const;
  const document::Node& node(const by::Locator& locator) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace weft
