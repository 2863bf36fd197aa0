#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <weft/document/document.hpp>
#include <weft/editing/range.hpp>
#include <weft/render/raster.hpp>
#include <weft/screen/input.hpp>
#include <weft/style/values.hpp>

/// Shows a document as pixels, and turns input into its events. It calls no operating system, so
/// windows and tests run the same code.
namespace weft::screen {

/// Since any fixed moment.
using Time = std::chrono::milliseconds;

struct Viewport {
  geometry::Size size{.width = 800, .height = 600};  ///< in CSS pixels
  double scale = 1;
  bool dark = false;
  bool high_contrast = false;

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// What the last frame cost.
struct FrameTimes {
  std::chrono::nanoseconds build{}, layout{}, paint{}, raster{};
};

/// The main window, or that of a `ui::window`.
class Window {
 public:
  virtual ~Window() = default;

  /// The document's root, or the element that has `data-weft-window`.
  virtual const document::Node& root() const = 0;
  /// Of a `ui::window`: its title, and the size that it asks to open at.
  virtual std::string title() const = 0;
  virtual geometry::Size preferred_size() const = 0;
  /// Tells a `ui::window` that its close button was pressed.
  virtual void request_close() = 0;

  virtual const Viewport& viewport() const = 0;
  virtual void set_viewport(const Viewport& viewport) = 0;

  /// Runs the app's handlers, which may close this window: it lasts until the next `update`.
  virtual void send(const Input& input) = 0;

  /// Paints what has changed since the last frame, and returns where. Call `Screen::update` first.
  virtual std::span<const geometry::PixelRect> frame() = 0;
  /// Makes the next frame paint everything.
  virtual void damage_all() = 0;
  /// The viewport's size times its scale, rounded up.
  virtual const render::Pixels& pixels() const = 0;
  virtual const FrameTimes& times() const = 0;

  // These are as of the last `update`.
  virtual Cursor cursor() const = 0;
  /// Where the focused field's caret is, if text can be typed here.
  virtual std::optional<geometry::Rect> caret() const = 0;
  virtual const document::Node* element_at(geometry::Point point) const = 0;
};

/// What a screen needs from the desktop, or from a test.
class Surroundings {
 public:
  virtual std::string read_clipboard() = 0;
  virtual void write_clipboard(std::string_view text) = 0;
  /// A link that the app did not handle has been clicked.
  virtual void follow_link(std::string_view url) = 0;
  /// The bytes behind an image's `src`, or nothing if there are none.
  virtual std::optional<std::string> load(std::string_view source) = 0;

  /// `update` calls these, for the windows other than the main one. Give a new one its viewport.
  virtual void opened(Window& window) = 0;
  virtual void closed(Window& window) = 0;

 protected:
  ~Surroundings() = default;
};

struct Placement {
  Window* window = nullptr;
  geometry::Rect rect;     ///< as `getBoundingClientRect` gives it
  geometry::Rect visible;  ///< what the window and the boxes above it leave of that
};

/// Where a character of an element's text is shown.
struct Character {
  geometry::Rect rect;
  editing::Range line;  ///< as it is wrapped
};

class Stage;

class Screen {
 public:
  /// Both must outlive it. `threads` is the most that paint, or zero for one on each core.
  Screen(document::Document& document, Surroundings& surroundings, int threads = 0,
         const render::InstructionSet& instructions = render::instruction_sets().front());
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  Window& main_window();

  /// Styles and lays out what has changed, then tells the app of new sizes and offsets, and lays
  /// out what that changes. It costs nothing when nothing has changed.
  void update(Time now);
  /// Whether `update` or a window's `frame` has work to do.
  bool stale() const;
  /// When to `update` though nothing else has happened, as for a caret's blink.
  std::optional<Time> next_change() const;

  /// As of the last `update`. Nothing for an element that is not laid out.
  std::optional<Placement> placement_of(const document::Node& element) const;
  /// For an element that shows text of its own, by byte offsets into that, and points in its
  /// window.
  std::optional<Character> character_in(const document::Node& element, std::size_t offset) const;
  std::optional<std::size_t> offset_in(const document::Node& element, geometry::Point point) const;
  /// Scrolls as little as will show it.
  void scroll_into_view(const document::Node& element);

 private:
  std::unique_ptr<Stage> stage_;
};

}  // namespace weft::screen
