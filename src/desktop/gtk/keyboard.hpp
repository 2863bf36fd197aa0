#pragma once

#include <bitset>

#include "../platform.hpp"
#include "glib.hpp"

namespace weft::desktop::gtk {

/// A window's keys and input method. A key that only types its own character is reported as a key,
/// and all other text as a composition.
class Keyboard {
 public:
  /// The window must have been realized. A caret's place is relative to `area`.
  Keyboard(GtkWidget* window, GtkWidget* area, std::function<void(screen::Input)> send);
  ~Keyboard();

  /// In GTK's pixels. With none, keys bypass the input method.
  void set_caret(const std::optional<GdkRectangle>& caret, bool secret);

  /// For when the caret is about to be moved by other means.
  void interrupt_composition();

 private:
  gboolean on_key(GdkEventKey* event);
  gboolean on_focus(GdkEventFocus* event);
  void on_commit(const char* text);
  void on_preedit_changed();

  /// Says whether the input method has used the key up.
  bool offer_to_input_method(GdkEventKey& event);
  void report_text();
  void switch_input_method();

  std::function<void(screen::Input)> send_;
  const Owned<GtkIMContext> method_{gtk_im_multicontext_new()};
  bool active_ = false;
  bool has_caret_ = false;
  bool method_on_ = false;
  bool filtering_ = false;            ///< text is held back until the key's whole effect is known
  std::string committed_;             ///< and not yet reported
  screen::TextComposed composition_;  ///< as last reported
  std::bitset<1024> down_;            ///< by key code, those whose press was reported
  Signals signals_;
};

}  // namespace weft::desktop::gtk
