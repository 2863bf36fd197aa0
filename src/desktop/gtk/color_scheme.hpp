#pragma once

#include "../platform.hpp"
#include "glib.hpp"

namespace weft::desktop::gtk {

/// Follows the desktop's dark mode, contrast and animations. It goes by GTK's settings until the
/// settings portal states a preference, so start-up does not wait for D-Bus.
class ColorScheme {
 public:
  explicit ColorScheme(Listener& listener);
  ~ColorScheme();

  port::Preferences preferences() const { return preferences_; }

 private:
  void connect_to_portal();
  void ask(GDBusProxy* portal);
  template <const char* const& key>
  void read(GDBusProxy* portal);
  void on_portal_signal(const char* sender, const char* signal, GVariant* parameters);
  void on_theme_changed(GParamSpec* /*property*/) { decide(); }
  void prefer(const char* key, GVariant* setting);
  port::Preferences wanted() const;
  void decide();

  Listener& listener_;
  GtkSettings* const settings_ = gtk_settings_get_default();
  bool configured_dark_ = false;  ///< in settings.ini
  std::optional<bool> portal_dark_;
  bool portal_high_contrast_ = false;
  port::Preferences preferences_;
  const Owned<GCancellable> ended_{g_cancellable_new()};
  Signals signals_;
};

}  // namespace weft::desktop::gtk
