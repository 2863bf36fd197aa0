#pragma once

#include <weft/screen/screen.hpp>
#include <weft/view/mount.hpp>

namespace weft::desktop {

/// Follows an app in its windows, as the inspector does. Only a development build calls one.
class Onlooker {
 public:
  /// All of these outlive the view.
  struct Scene {
    const document::Document& document;
    screen::Screen& screen;
    const Mount& mount;
  };

  /// What to mount after the app's own view.
  virtual View join(Scene scene) = 0;
  /// Says whether it keeps the input from the app.
  virtual bool takes(screen::Window& window, const screen::Input& input) = 0;
  virtual void painted(const screen::Window& window) = 0;
  /// An event, and all that came of it, has been laid out.
  virtual void settled() = 0;

 protected:
  ~Onlooker() = default;
};

}  // namespace weft::desktop
