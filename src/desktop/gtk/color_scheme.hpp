#pragma once

#include "../platform.hpp"
#include "glib.hpp"

namespace weft::desktop::gtk {

/// Follows the desktop's dark mode. It goes by GTK's theme until the settings portal states a
/// preference, so start-up does not wait for D-Bus.
class ColorScheme {
 public:
  explicit ColorScheme(Listener& listener);
  ~ColorScheme();

  bool dark() const { return dark_; }

 private:
  void connect_to_portal();
  void ask(GDBusProxy* portal);
  void on_portal_signal(const char* sender, const char* signal, GVariant* parameters);
  void on_theme_changed(GParamSpec* /*property*/) { decide(); }
  void prefer(GVariant* setting);
  void decide();

  Listener& listener_;
  GtkSettings* const settings_ = gtk_settings_get_default();
  bool configured_dark_ = false;  ///< in settings.ini
  std::optional<bool> portal_dark_;
  bool dark_ = false;
  const Owned<GCancellable> ended_{g_cancellable_new()};
  Signals signals_;
};

}  // namespace weft::desktop::gtk
