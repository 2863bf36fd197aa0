#include "../platform.hpp"

#include <clocale>

#include <glib-unix.h>

#include <weft/base/error.hpp>

#include "atk_bridge.hpp"
#include "chooser.hpp"
#include "clipboard.hpp"
#include "color_scheme.hpp"
#include "icon.hpp"
#include "pane.hpp"

namespace weft::desktop {
namespace gtk {
namespace {

/// Gives a variable that the user has not set a value, which the app's children do not inherit.
class StartUpDefault {
 public:
  StartUpDefault(const char* name, const char* value) : name_(g_getenv(name) ? nullptr : name) {
    g_setenv(name, value, false);
  }
  StartUpDefault(const StartUpDefault&) = delete;
  StartUpDefault& operator=(const StartUpDefault&) = delete;
  ~StartUpDefault() {
    if (name_) g_unsetenv(name_);
  }

 private:
  const char* name_;
};

/// A compositor with no input devices has no seat. GTK complains of that as it starts, and copes.
void allow_no_seat(const char* domain, GLogLevelFlags level, const char* message, gpointer data) {
  if (!g_str_has_prefix(message, "gdk_seat_get_keyboard"))
    g_log_default_handler(domain, level, message, data);
}

bool start_toolkit(const std::string& app) {
  // Probing for GL loads a driver, and the accessibility bridge waits for D-Bus.
  const StartUpDefault no_gl("GDK_GL", "disable");
  const StartUpDefault no_bridge("NO_AT_BRIDGE", "1");
  // Input methods and dialogs need the user's language, but an app's numbers must print as they do
  // on other hosts.
  gtk_disable_setlocale();
  std::setlocale(LC_CTYPE, "");
  std::setlocale(LC_MESSAGES, "");

  g_set_prgname(app.c_str());
  gdk_set_allowed_backends("wayland,x11");
  const guint filter = g_log_set_handler("Gdk", G_LOG_LEVEL_CRITICAL, allow_no_seat, nullptr);
  const bool started = gtk_init_check(nullptr, nullptr);
  g_log_remove_handler("Gdk", filter);
  // A launcher finds its windows by this, to which GTK has just given a capital letter.
  gdk_set_program_class(app.c_str());
  return started;
}

std::string describe_variable(const char* name) {
  const char* value = g_getenv(name);
  return std::string(name) + " is " + (value && *value ? value : "not set");
}

class Display final : public Platform {
 public:
  explicit Display(Listener& listener) : listener_(listener), scheme_(listener) {}
  ~Display() override { hand_over_clipboard(); }

  std::unique_ptr<Pane> make_pane(PaneId id, geometry::Size size) override {
    return make_toplevel(id, size, listener_);
  }
  port::Preferences preferences() const override { return scheme_.preferences(); }

  std::string read_clipboard() override { return clipboard_text(); }
  void write_clipboard(const std::string& text) override { set_clipboard_text(text); }
  std::unique_ptr<Chooser> choose(FileChoice choice) override {
    return show_chooser(std::move(choice), chooser_folder_);
  }

  void watch_once(int descriptor) override {
    const GUnixFDSourceFunc report = [](int /*descriptor*/, GIOCondition /*state*/, gpointer to) {
      static_cast<Listener*>(to)->readable();
      return gboolean{G_SOURCE_REMOVE};
    };
    watch_.start(g_unix_fd_source_new(descriptor, G_IO_IN), G_SOURCE_FUNC(report), &listener_);
  }

  void wake_after(std::optional<std::chrono::milliseconds> wait) override {
    if (!wait) return alarm_.cancel();
    const GSourceFunc report = [](gpointer to) {
      static_cast<Listener*>(to)->woken();
      return gboolean{G_SOURCE_REMOVE};
    };
    alarm_.start(g_timeout_source_new(wait->count()), report, &listener_);
  }

  void wait() override { g_main_context_iteration(nullptr, true); }

 private:
  Listener& listener_;
  ColorScheme scheme_;
  AccessibilityBridge accessibility_;
  std::string chooser_folder_;
  Once watch_;
  Once alarm_;
};

}  // namespace
}  // namespace gtk

std::unique_ptr<Platform> connect_to_display(const std::string& app, Listener& listener) {
  if (!gtk::start_toolkit(app)) {
    fail({"no-display: cannot open a window: ", gtk::describe_variable("WAYLAND_DISPLAY"), ", and ",
          gtk::describe_variable("DISPLAY")});
  }
  gtk::use_app_icon();
  return std::make_unique<gtk::Display>(listener);
}

}  // namespace weft::desktop
