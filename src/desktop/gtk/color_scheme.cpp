#include "color_scheme.hpp"

#include <utility>

namespace weft::desktop::gtk {
namespace {

constexpr const char* prefer_dark = "gtk-application-prefer-dark-theme";
constexpr const char* appearance = "org.freedesktop.appearance";
constexpr const char* color_scheme = "color-scheme";
constexpr const char* contrast_key = "contrast";

/// As "Adwaita-dark", "Breeze-Dark" and "Adwaita:dark" have "dark".
bool theme_has(GtkSettings* settings, std::string_view word) {
  g_autofree char* setting = nullptr;
  g_object_get(settings, "gtk-theme-name", &setting, nullptr);
  const char* name = g_getenv("GTK_THEME") ? g_getenv("GTK_THEME") : setting;
  g_autofree char* folded = g_ascii_strdown(name ? name : "", -1);
  return std::string_view(folded).contains(word);
}

/// The portal's 1 is dark or high contrast, and its 2 is light. It wraps the number in one variant
/// or two.
std::optional<bool> preference_in(GVariant* setting) {
  if (g_variant_is_of_type(setting, G_VARIANT_TYPE_VARIANT)) {
    g_autoptr(GVariant) inner = g_variant_get_variant(setting);
    return preference_in(inner);
  }
  if (!g_variant_is_of_type(setting, G_VARIANT_TYPE_UINT32)) return std::nullopt;
  const guint32 number = g_variant_get_uint32(setting);
  return number == 1 || number == 2 ? std::optional(number == 1) : std::nullopt;
}

}  // namespace

ColorScheme::ColorScheme(Listener& listener) : listener_(listener) {
  gboolean configured = false;
  g_object_get(settings_, prefer_dark, &configured, nullptr);
  configured_dark_ = configured;
  preferences_ = wanted();
  for (const char* signal : {"notify::gtk-theme-name", "notify::gtk-enable-animations"}) {
    signals_.connect<&ColorScheme::on_theme_changed>(settings_, signal, this);
  }
  if (has_session_bus()) connect_to_portal();
}

// A call that has been cancelled fails, so its callback never reaches this object.
ColorScheme::~ColorScheme() { g_cancellable_cancel(ended_.get()); }

void ColorScheme::connect_to_portal() {
  const auto connected = [](GObject* /*source*/, GAsyncResult* result, gpointer self) {
    const Owned<GDBusProxy> portal(g_dbus_proxy_new_for_bus_finish(result, nullptr));
    if (portal) static_cast<ColorScheme*>(self)->ask(portal.get());
  };
  g_dbus_proxy_new_for_bus(G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES, nullptr,
                           "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           "org.freedesktop.portal.Settings", ended_.get(), connected, this);
}

void ColorScheme::ask(GDBusProxy* portal) {
  g_dbus_connection_set_exit_on_close(g_dbus_proxy_get_connection(portal), false);
  signals_.connect<&ColorScheme::on_portal_signal>(portal, "g-signal", this);
  read<color_scheme>(portal);
  read<contrast_key>(portal);
}

template <const char* const& key>
void ColorScheme::read(GDBusProxy* portal) {
  const auto answered = [](GObject* source, GAsyncResult* result, gpointer self) {
    g_autoptr(GVariant) reply = g_dbus_proxy_call_finish(G_DBUS_PROXY(source), result, nullptr);
    if (!reply || !g_variant_is_of_type(reply, G_VARIANT_TYPE("(v)"))) return;
    g_autoptr(GVariant) setting = g_variant_get_child_value(reply, 0);
    static_cast<ColorScheme*>(self)->prefer(key, setting);
  };
  g_dbus_proxy_call(portal, "Read", g_variant_new("(ss)", appearance, key), G_DBUS_CALL_FLAGS_NONE,
                    -1, ended_.get(), answered, this);
}

void ColorScheme::on_portal_signal(const char* /*sender*/, const char* signal,
                                   GVariant* parameters) {
  if (!g_str_equal(signal, "SettingChanged")) return;
  if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ssv)"))) return;
  const char* group = nullptr;
  const char* key = nullptr;
  g_autoptr(GVariant) setting = nullptr;
  g_variant_get(parameters, "(&s&sv)", &group, &key, &setting);
  if (g_str_equal(group, appearance)) prefer(key, setting);
}

void ColorScheme::prefer(const char* key, GVariant* setting) {
  if (g_str_equal(key, contrast_key))
    portal_high_contrast_ = preference_in(setting).value_or(false);
  if (g_str_equal(key, color_scheme)) portal_dark_ = preference_in(setting);
  // Title bars and choosers go by this.
  g_object_set(settings_, prefer_dark, gboolean{portal_dark_.value_or(configured_dark_)}, nullptr);
  decide();
}

port::Preferences ColorScheme::wanted() const {
  gboolean animates = true;
  g_object_get(settings_, "gtk-enable-animations", &animates, nullptr);
  const bool dark_theme = theme_has(settings_, "dark") || theme_has(settings_, "contrastinverse");
  return {.dark = portal_dark_.value_or(configured_dark_ || dark_theme),
          .high_contrast = portal_high_contrast_ || theme_has(settings_, "highcontrast"),
          .reduced_motion = animates == 0};
}

void ColorScheme::decide() {
  const port::Preferences now = wanted();
  if (std::exchange(preferences_, now) != now) listener_.reconfigured();
}

}  // namespace weft::desktop::gtk
