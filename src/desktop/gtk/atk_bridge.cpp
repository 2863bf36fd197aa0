#include "atk_bridge.hpp"

#include <atk-bridge.h>
#include <gtk/gtk-a11y.h>

#include "atk_peer.hpp"

namespace weft::desktop::gtk {
namespace {

struct Area {
  GtkDrawingArea base;
  Listener* listener;
  PaneId pane;
  bool asked;
};

/// Null once the window has closed.
Accessible* content_of(GtkWidget* widget) {
  auto* area = reinterpret_cast<Area*>(widget);
  Accessible* content = area ? area->listener->accessible_root(area->pane, make_atk_peer) : nullptr;
  if (!content || std::exchange(area->asked, true)) return content;
  atk_of(*content)->accessible_parent = g_object_ref(gtk_widget_get_accessible(widget));
  // No handler of the app's is to run in the middle of the bridge's question.
  const GSourceFunc tell = [](gpointer told) {
    tell_activation(static_cast<GtkWidget*>(told));
    return gboolean{G_SOURCE_REMOVE};
  };
  g_idle_add_full(G_PRIORITY_DEFAULT, tell, g_object_ref(widget), g_object_unref);
  return content;
}

Accessible* content_of(AtkObject* holder) {
  return content_of(gtk_accessible_get_widget(GTK_ACCESSIBLE(holder)));
}

GType derive(GType base, const char* name, GClassInitFunc fill, guint instance_size = 0) {
  GTypeQuery sizes;
  g_type_query(base, &sizes);
  return g_type_register_static_simple(base, name, sizes.class_size, fill,
                                       MAX(sizes.instance_size, instance_size), nullptr, {});
}

void fill_holder_class(gpointer type, gpointer /*data*/) {
  auto* holder = static_cast<AtkObjectClass*>(type);
  holder->get_role = [](AtkObject* /*atk*/) { return ATK_ROLE_FILLER; };
  holder->get_n_children = [](AtkObject* atk) { return content_of(atk) ? 1 : 0; };
  holder->ref_child = [](AtkObject* atk, int index) {
    return index == 0 ? ref_atk(content_of(atk)) : nullptr;
  };
}

void fill_area_class(gpointer type, gpointer /*data*/) {
  gtk_widget_class_set_accessible_type(
      static_cast<GtkWidgetClass*>(type),
      derive(GTK_TYPE_WIDGET_ACCESSIBLE, "WeftAreaAccessible", fill_holder_class));
}

}  // namespace

// A call that has been cancelled fails, so its callback never reaches this object.
AccessibilityBridge::AccessibilityBridge() {
  if (!has_session_bus()) return;
  const auto connected = [](GObject* /*source*/, GAsyncResult* result, gpointer self) {
    const Owned<GDBusProxy> status(g_dbus_proxy_new_for_bus_finish(result, nullptr));
    if (status) static_cast<AccessibilityBridge*>(self)->follow(status.get());
  };
  g_dbus_proxy_new_for_bus(G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, nullptr,
                           "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status", ended_.get(),
                           connected, this);
}

void AccessibilityBridge::follow(GDBusProxy* status) {
  g_dbus_connection_set_exit_on_close(g_dbus_proxy_get_connection(status), false);
  status_ = status;
  signals_.connect<&AccessibilityBridge::on_status>(status, "g-properties-changed", this);
  on_status(nullptr, nullptr);
}

void AccessibilityBridge::on_status(GVariant* /*changed*/, const char* const* /*invalidated*/) {
  g_autoptr(GVariant) enabled = g_dbus_proxy_get_cached_property(status_, "IsEnabled");
  if (!enabled || !g_variant_is_of_type(enabled, G_VARIANT_TYPE_BOOLEAN) ||
      !g_variant_get_boolean(enabled)) {
    return;
  }
  signals_.disconnect();
  atk_bridge_adaptor_init(nullptr, nullptr);
}

GtkWidget* make_accessible_area(PaneId pane, Listener& listener) {
  static const GType type =
      derive(GTK_TYPE_DRAWING_AREA, "WeftArea", fill_area_class, sizeof(Area));
  auto* area = static_cast<Area*>(g_object_new(type, nullptr));
  area->listener = &listener;
  area->pane = pane;
  return GTK_WIDGET(area);
}

void tell_activation(GtkWidget* area) {
  // An area that has been destroyed has no parent.
  GtkWidget* window = gtk_widget_get_parent(area);
  if (!window || !reinterpret_cast<Area*>(area)->asked) return;
  if (const Accessible* content = content_of(area)) {
    content->tree.set_active(*content, gtk_window_is_active(GTK_WINDOW(window)));
  }
}

}  // namespace weft::desktop::gtk
