#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <weft/render/pixels.hpp>
#include <weft/screen/input.hpp>
#include <weft/services/preferences.hpp>
#include <weft/style/values.hpp>

#include "access.hpp"

/// All that the desktop host needs from a window system. gtk/ fills it for X11 and Wayland.
namespace weft::desktop {

enum class PaneId : std::uint32_t {};

/// Where text is being typed.
struct Caret {
  geometry::Rect rect;
  bool secret = false;  ///< an input method must not show or learn it

  friend bool operator==(const Caret&, const Caret&) = default;
};

/// One of the system's windows. Distances are CSS pixels, but for damage.
class Pane {
 public:
  virtual ~Pane() = default;

  virtual geometry::Size size() const = 0;
  /// Device pixels to a CSS pixel.
  virtual double scale() const = 0;
  virtual bool minimized() const = 0;

  virtual void show() = 0;
  /// For good. It lets go of its pixels.
  virtual void hide() = 0;

  virtual void set_title(const std::string& title) = 0;
  virtual void set_cursor(Cursor cursor) = 0;
  /// The input method is on only while there is one.
  virtual void set_caret(const std::optional<Caret>& caret) = 0;
  virtual void accept_drops(bool wanted) = 0;

  /// Asks for one `frame_due`, when the display is ready. A minimized pane's may never come.
  virtual void request_frame() = 0;
  /// It keeps no copy, but reads `pixels` again whenever it is uncovered.
  virtual void present(const render::Pixels& pixels,
                       std::span<const geometry::PixelRect> damage) = 0;
};

/// What a platform reports. A call may come during any call to the platform or a pane.
class Listener {
 public:
  virtual void received(PaneId pane, screen::Input input) noexcept = 0;
  virtual void asked_to_close(PaneId pane) noexcept = 0;
  /// Another program has destroyed a pane, which the app cannot refuse.
  virtual void lost() noexcept = 0;
  virtual void dropped(std::vector<std::string> paths) noexcept = 0;
  /// A pane's size, scale or minimized state has changed, or the user's preferences.
  virtual void reconfigured() noexcept = 0;
  virtual void frame_due() noexcept = 0;
  /// These answer `watch_once` and `wake_after`.
  virtual void readable() noexcept = 0;
  virtual void woken() noexcept = 0;
  /// A screen reader asks what is in a pane, which is null if that has closed. Until the first
  /// call, nothing is kept for one. The answer holds until the next report.
  virtual Accessible* accessible_root(PaneId pane, PeerMaker maker) noexcept = 0;

 protected:
  ~Listener() = default;
};

struct FileChoice {
  enum class Purpose : std::uint8_t { open, save, folder };

  Purpose purpose = Purpose::open;
  std::string suggested_name;
  std::vector<std::string> extensions;  ///< such as ".txt"
  /// Is called once, with no path if the chooser was dismissed. It may destroy the chooser.
  std::function<void(std::optional<std::string> path)> answer;
};

/// Destroying it takes it off the screen, with no answer.
class Chooser {
 public:
  virtual ~Chooser() = default;
};

class Platform {
 public:
  /// Hands the clipboard to its manager, if there is one.
  virtual ~Platform() = default;

  /// The pane starts hidden. It must not be destroyed during a report of its own.
  virtual std::unique_ptr<Pane> make_pane(PaneId id, geometry::Size size) = 0;
  virtual port::Preferences preferences() const = 0;

  /// The main loop goes on while this waits for the clipboard's owner. Empty if there is no text.
  virtual std::string read_clipboard() = 0;
  virtual void write_clipboard(const std::string& text) = 0;
  virtual std::unique_ptr<Chooser> choose(FileChoice choice) = 0;

  // Each of these replaces its last request.
  virtual void watch_once(int descriptor) = 0;
  virtual void wake_after(std::optional<std::chrono::milliseconds> wait) = 0;

  /// Waits for something to happen, and reports it.
  virtual void wait() = 0;
};

/// Fails with "no-display" if it cannot. `app` becomes the class of its windows.
std::unique_ptr<Platform> connect_to_display(const std::string& app, Listener& listener);

}  // namespace weft::desktop
