#pragma once

#include "../platform.hpp"
#include "glib.hpp"

namespace weft::desktop::gtk {

/// Joins the accessibility bus once the desktop says that a screen reader or the like is running,
/// so that start-up does not wait for D-Bus.
class AccessibilityBridge {
 public:
  AccessibilityBridge();
  ~AccessibilityBridge() { g_cancellable_cancel(ended_.get()); }

 private:
  void follow(GDBusProxy* status);
  void on_status(GVariant* changed, const char* const* invalidated);

  GDBusProxy* status_ = nullptr;
  const Owned<GCancellable> ended_{g_cancellable_new()};
  Signals signals_;
};

/// A drawing area whose accessible child is a pane's content. Only a client's asking makes that.
GtkWidget* make_accessible_area(PaneId pane, Listener& listener);
/// Tells the content, if there is any yet, whether the area's window has the keyboard.
void tell_activation(GtkWidget* area);

}  // namespace weft::desktop::gtk
