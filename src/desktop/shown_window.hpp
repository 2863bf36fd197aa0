#pragma once

#include <cstdio>

#include <weft/screen/screen.hpp>

#include "platform.hpp"

namespace weft::desktop {

/// Keeps a screen's window and a platform's pane in step.
class ShownWindow {
 public:
  /// What a pane shows besides pixels.
  struct Trim {
    std::string title;
    Cursor cursor = Cursor::arrow;
    std::optional<Caret> caret;
    bool accepts_drops = false;
  };

  ShownWindow(screen::Window& window, std::unique_ptr<Pane> pane)
      : window_(window), pane_(std::move(pane)) {}

  screen::Window& window() const { return window_; }
  Pane& pane() const { return *pane_; }

  /// Gives the window the pane's size and scale, and says whether its viewport changed.
  bool fit(port::Preferences preferences);

  /// Passes on what has changed. The first call shows the pane, so it never appears untitled.
  void set_trim(Trim trim);

  /// Says whether anything had changed. `trace` may be null.
  bool paint(std::FILE* trace);

  /// Hides the pane and gives it up.
  std::unique_ptr<Pane> retire();

 private:
  screen::Window& window_;
  std::unique_ptr<Pane> pane_;
  std::optional<Trim> trim_;
};

}  // namespace weft::desktop
