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

struct Locator {
  std::string source;  ///< as a spec would write it

  /// Counts from 1.
  Locator nth(std::size_t ordinal) const;
  Locator within(const Locator& outer) const;
};

Locator role(std::string_view role);
Locator role(std::string_view role, std::string_view name);
Locator label(std::string_view text);
Locator text(std::string_view text);
Locator test_id(std::string_view id);

}  // namespace weft::by

namespace weft {

struct TesterOptions {
  geometry::Size size{.width = 800, .height = 600};  ///< in CSS pixels
  double scale = 1;
  bool dark = false;
  int threads = 1;              ///< the most that paint, or zero for one on each core
  std::string setup;            ///< a spec's setup forms, such as `(initial-location "/a")`
  bool allow_warnings = false;  ///< keeps them in `warnings`, rather than throw
};

/// Shows an app with no display, for any test framework. Its services are a spec's fakes.
///
///     Tester app(counter);
///     app.click(by::role("button", "Increment"));
///     EXPECT_EQ(app.text(by::test_id("count")), "1");
///
/// Each action ends with a frame. Whatever would fail a spec throws a `std::runtime_error` with the
/// same report. A thread can have one tester at a time.
class Tester {
 public:
  using Button = screen::Button;
  using WheelUnit = screen::WheelTurned::Unit;

  /// An element, which is scrolled into view, or a point of the window in CSS pixels.
  struct Target {
    Target(by::Locator locator) : element(std::move(locator)) {}
    Target(geometry::Point at) : point(at) {}
    Target(double x, double y) : point{.x = x, .y = y} {}

    std::optional<by::Locator> element;
    geometry::Point point;
  };

  explicit Tester(std::function<View()> app, const TesterOptions& options = {});
  Tester(const Tester&) = delete;
  Tester& operator=(const Tester&) = delete;
  ~Tester();

  /// Follows a spec's steps, such as `(resolve-http "search" :body "[]")`, or short ones.
  void run(std::string_view steps);

  // The pointer. It moves to its target first.
  void click(const Target& target, Button button = Button::main);
  void double_click(const Target& target);
  void pointer_down(const Target& target, Button button = Button::main);
  void pointer_up(const Target& target, Button button = Button::main);
  void move(const Target& target);
  void leave_window();
  void drag(const Target& from, const Target& to, Button button = Button::main);
  /// Positive scrolls to the right and down.
  void wheel(const Target& target, geometry::Point delta, WheelUnit unit = WheelUnit::pixels);
  /// More than 1 spreads.
  void pinch(const Target& target, double factor);
  void scroll_into_view(const by::Locator& locator);

  // The keyboard. A chord is written as in "ctrl+shift+p".
  void press(std::string_view chord);
  /// A key that is already down repeats. A modifier that is down applies to the pointer too.
  void key_down(std::string_view chord);
  void key_up(std::string_view chord);
  void type(std::string_view text);
  /// An input method's text so far, with the caret at a byte of it or else at its end.
  void compose(std::string_view text, std::optional<std::size_t> caret = std::nullopt);
  /// An input method's finished text.
  void commit(std::string_view text);
  void focus(const by::Locator& locator);
  void fill(const by::Locator& locator, std::string_view text);

  // Time passes only here.
  void advance(Duration time);
  /// Runs background work to its end, and fires the timers that are due.
  void settle();

  // Elements. All but `count` need exactly one match.
  std::size_t count(const by::Locator& locator) const;
  std::string text(const by::Locator& locator) const;
  std::string value(const by::Locator& locator) const;
  std::optional<std::string> attribute(const by::Locator& locator, std::string_view name) const;
  bool checked(const by::Locator& locator) const;
  bool disabled(const by::Locator& locator) const;
  bool focused(const by::Locator& locator) const;
  /// As `getBoundingClientRect` gives it.
  geometry::Rect box(const by::Locator& locator) const;
  /// Whether any of its box can be seen.
  bool in_view(const by::Locator& locator) const;
  /// The accessibility tree, as indented lines.
  std::string tree() const;

  // The window: the main one, unless `use_window` has named another that is still open.
  void resize(double width, double height);
  const render::Pixels& pixels() const;
  /// The pixel at a point, as 0xAARRGGBB.
  std::uint32_t color_at(double x, double y) const;
  /// What the last frame painted, in device pixels.
  const std::vector<geometry::PixelRect>& damage() const;
  void screenshot(const std::string& png_file) const;
  Cursor cursor() const;
  std::optional<geometry::Rect> caret() const;
  /// As its close button does.
  void request_close();

  /// The titles of the `ui::window`s that are open.
  std::vector<std::string> windows() const;
  /// Each also gives that window the keyboard.
  void use_window(std::string_view title);
  void use_main_window();
  /// Whether the main window has been closed.
  bool closed() const;

  // The desktop around the app.
  void set_scale(double scale);
  void set_dark(bool dark);
  /// Fields and the clipboard service share it, and the service needs no step to answer it.
  const std::string& clipboard() const;
  void set_clipboard(std::string_view text);
  void drop_files(const std::vector<std::string>& paths);
  /// Those that the app left to the system's browser.
  const std::vector<std::string>& followed_links() const;
  const std::vector<std::string>& warnings() const;

  // What lies beneath, for tests of the host itself.
  /// Shows what has changed by other means, such as a signal that the test has set.
  void frame();
  screen::Screen& screen() const;
  screen::Window& window() const;
  const document::Node& node(const by::Locator& locator) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace weft
