// Plays the other programs of a desktop. A part that lasts prints "ready" once it can be used.
//
//   cursor        prints the name of the cursor that is shown, and ends
//   drag URI...   a window from which these can be dragged
//   manager       a clipboard manager, which prints what it is asked to keep
//   portal        a settings portal that prefers high contrast and dark, and changes its mind
//                 about dark at each SIGUSR1

#include <csignal>
#include <cstdio>
#include <string_view>

#include <X11/extensions/Xfixes.h>
#include <glib-unix.h>
#include <gtk/gtk.h>

namespace {

void say_ready() { std::puts("ready"); }

void give_uris(GtkWidget* /*source*/, GdkDragContext* /*drag*/, GtkSelectionData* data,
               guint /*target*/, guint /*time*/, char** uris) {
  gtk_selection_data_set_uris(data, uris);
}

void say_accepted(GdkDragContext* /*drag*/, GdkDragAction action) {
  if (action == GDK_ACTION_COPY) std::puts("accepted");
}

void follow_drag(GtkWidget* /*source*/, GdkDragContext* drag) {
  g_signal_connect(drag, "action-changed", G_CALLBACK(say_accepted), nullptr);
  std::puts("dragging");
}

void offer_drag(char** uris) {
  gtk_init(nullptr, nullptr);
  GtkWidget* window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  gtk_window_set_title(GTK_WINDOW(window), "Neighbour");
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, nullptr, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "drag-begin", G_CALLBACK(follow_drag), nullptr);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give_uris), uris);
  gtk_widget_show(window);
  say_ready();
}

gboolean keep_clipboard() {
  g_autofree char* text = gtk_clipboard_wait_for_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD));
  std::printf("kept %s\n", text ? text : "nothing");
  return GDK_EVENT_PROPAGATE;
}

void manage_clipboard() {
  gtk_init(nullptr, nullptr);
  GtkWidget* owner = gtk_invisible_new();
  g_signal_connect(owner, "selection-request-event", G_CALLBACK(keep_clipboard), nullptr);
  gtk_selection_owner_set(owner, gdk_atom_intern("CLIPBOARD_MANAGER", false), GDK_CURRENT_TIME);
  say_ready();
}

constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr guint32 dark = 1, light = 2;
guint32 preference = dark;

void answer_read(GDBusConnection* /*bus*/, const char* /*sender*/, const char* /*path*/,
                 const char* /*interface*/, const char* /*method*/, GVariant* /*key*/,
                 GDBusMethodInvocation* call, gpointer /*data*/) {
  g_dbus_method_invocation_return_value(call, g_variant_new_parsed("(<<%u>>,)", preference));
}

gboolean change_preference(gpointer bus) {
  preference = preference == dark ? light : dark;
  g_dbus_connection_emit_signal(
      G_DBUS_CONNECTION(bus), nullptr, portal_path, "org.freedesktop.portal.Settings",
      "SettingChanged",
      g_variant_new_parsed("('org.freedesktop.appearance', 'color-scheme', <%u>)", preference),
      nullptr);
  return G_SOURCE_CONTINUE;
}

void serve_portal() {
  const GDBusNodeInfo* node = g_dbus_node_info_new_for_xml(
      "<node><interface name='org.freedesktop.portal.Settings'><method name='Read'>"
      "<arg type='s'/><arg type='s'/><arg type='v' direction='out'/></method></interface></node>",
      nullptr);
  static constexpr GDBusInterfaceVTable methods{.method_call = answer_read};
  GDBusConnection* bus = g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr);
  g_dbus_connection_register_object(bus, portal_path, node->interfaces[0], &methods, nullptr,
                                    nullptr, nullptr);
  g_unix_signal_add(SIGUSR1, change_preference, bus);
  g_bus_own_name_on_connection(
      bus, "org.freedesktop.portal.Desktop", G_BUS_NAME_OWNER_FLAGS_NONE,
      [](GDBusConnection* /*bus*/, const char* /*name*/, gpointer /*data*/) { say_ready(); },
      nullptr, nullptr, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const std::string_view part = argc > 1 ? argv[1] : "";
  if (part == "cursor") {
    std::puts(XFixesGetCursorImage(XOpenDisplay(nullptr))->name);
    return 0;
  }
  if (part == "drag") {
    offer_drag(argv + 2);
  } else if (part == "manager") {
    manage_clipboard();
  } else if (part == "portal") {
    serve_portal();
  } else {
    std::fputs("Usage: window_neighbour cursor | drag URI... | manager | portal\n", stderr);
    return 2;
  }
  for (;;) g_main_context_iteration(nullptr, true);
}
