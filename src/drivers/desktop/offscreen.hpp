#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <weft/drivers/desktop.hpp>
#include <weft/screen/screen.hpp>
#include <weft/spec/spec.hpp>

#include "aim.hpp"

namespace weft::drivers {

/// Stands in for a desktop around a screen: its windows, pointer, keyboard, clipboard and clock.
/// Each input is followed by layout, so that the next one finds things where they then are.
class Offscreen final : screen::Surroundings {
 public:
  Offscreen(document::Document& document, port::Port& clock, const DesktopOptions& options);

  screen::Screen& screen() { return screen_; }
  /// The main one first.
  std::span<screen::Window* const> windows() const { return windows_; }
  screen::Window& window_of(const document::Node& node) const;

  /// The window that is looked at and resized: the main one, unless another that is open was
  /// chosen.
  screen::Window& chosen() const { return *chosen_; }
  void choose(screen::Window& window);

  void resize(geometry::Size size);
  /// Of every window.
  void set_scale(double scale);
  void honor(const port::Preferences& preferences);

  void lay_out();
  void paint();
  /// What the last `paint` changed in the chosen window.
  const std::vector<geometry::PixelRect>& damage() const { return damage_; }

  void reveal(const document::Node& element);
  /// Scrolls the element into view if it must, and fails if the pointer still cannot reach it.
  Spot reach(const document::Node& element);

  /// With no window, the pointer leaves them all.
  void move_to(Spot spot);
  void press(screen::Button button, int clicks = 1);
  void release(screen::Button button);
  void click(screen::Button button, int times = 1);
  void turn_wheel(geometry::Point delta, screen::WheelTurned::Unit unit);
  void pinch(double factor);

  void key_down(const spec::Chord& chord, bool repeat = false);
  void key_up(const spec::Chord& chord);
  /// To the window that has the keyboard.
  void send(const screen::Input& input);

  /// Added to each input's own.
  std::uint32_t held_modifiers = 0;
  std::string clipboard;
  std::vector<std::string> followed_links;

 private:
  std::string read_clipboard() override { return clipboard; }
  void write_clipboard(std::string_view text) override { clipboard = text; }
  void follow_link(std::string_view url) override { followed_links.emplace_back(url); }
  std::optional<std::string> load(std::string_view source) override;
  void opened(screen::Window& window) override;
  void closed(screen::Window& window) override;

  void show_at(screen::Window& window, geometry::Size size) const;
  void activate(screen::Window& window);
  void follow_focus();
  void send_from_pointer(const screen::Input& input);

  document::Document& document_;
  port::Port& clock_;
  std::vector<screen::Window*> windows_;
  screen::Window* chosen_ = nullptr;
  screen::Window* active_ = nullptr;
  Spot pointer_;
  std::vector<geometry::PixelRect> damage_;
  screen::Screen screen_;  ///< last, since it may close windows as it goes
};

}  // namespace weft::drivers
