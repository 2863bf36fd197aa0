#pragma once

#include <memory>
#include <vector>

#include <gtk/gtk.h>

#include <weft/base/owned.hpp>

/// GLib's objects and signals, with C++'s lifetimes.
namespace weft::desktop::gtk {

template <class Object>
using Owned = weft::Owned<Object, g_object_unref>;

/// Asking GLib for a bus that does not exist would start one.
inline bool has_session_bus() {
  g_autofree char* socket = g_build_filename(g_get_user_runtime_dir(), "bus", nullptr);
  return g_getenv("DBUS_SESSION_BUS_ADDRESS") || g_file_test(socket, G_FILE_TEST_EXISTS);
}

/// Connects signals to member functions for as long as it lives. Declare it last, so that it ends
/// before whatever those use.
class Signals {
 public:
  Signals() = default;
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() { disconnect(); }

  /// `Method` takes the signal's own parameters, without the emitter and the user's data.
  template <auto Method, class Receiver>
  void connect(gpointer emitter, const char* signal, Receiver* receiver) {
    const gulong id = g_signal_connect(emitter, signal, thunk<Method>(Method), receiver);
    connections_.push_back({Owned<void>(g_object_ref(emitter)), id});
  }

  void disconnect() {
    for (const auto& [emitter, id] : connections_) {
      // An emitter that has been disposed has dropped its handlers itself.
      if (g_signal_handler_is_connected(emitter.get(), id))
        g_signal_handler_disconnect(emitter.get(), id);
    }
    connections_.clear();
  }

 private:
  struct Connection {
    Owned<void> emitter;
    gulong id;
  };

  template <auto Method, class Result, class Receiver, class... Args>
  static GCallback thunk(Result (Receiver::* /*for_its_type*/)(Args...)) {
    const auto call = [](gpointer /*emitter*/, Args... args, gpointer receiver) noexcept {
      return (static_cast<Receiver*>(receiver)->*Method)(args...);
    };
    return reinterpret_cast<GCallback>(+call);
  }

  std::vector<Connection> connections_;
};

/// A source of the main loop that calls back once, unless it is replaced or destroyed first.
class Once {
 public:
  Once() = default;
  Once(const Once&) = delete;
  Once& operator=(const Once&) = delete;
  ~Once() { cancel(); }

  /// Takes over `source`, whose callback must return G_SOURCE_REMOVE.
  void start(GSource* source, GSourceFunc callback, gpointer data) {
    cancel();
    source_ = source;
    // Level with the frame clock, so that neither can starve the other, and behind input.
    g_source_set_priority(source, GDK_PRIORITY_REDRAW);
    g_source_set_callback(source, callback, data, nullptr);
    g_source_attach(source, nullptr);
  }

  void cancel() {
    if (!source_) return;
    g_source_destroy(source_);
    g_source_unref(source_);
    source_ = nullptr;
  }

 private:
  GSource* source_ = nullptr;
};

}  // namespace weft::desktop::gtk
