#include "clipboard.hpp"

#include <optional>

#include <weft/base/utf8.hpp>

#include "glib.hpp"

namespace weft::desktop::gtk {
namespace {

/// GTK itself would wait half a minute for an owner that has hung.
constexpr guint patience_ms = 5000;

GtkClipboard* clipboard() { return gtk_clipboard_get(GDK_SELECTION_CLIPBOARD); }

/// GTK's text must be UTF-8 with no NUL.
std::string fit_to_share(std::string_view text) {
  std::string mended;
  for (const char byte : with_replacement_characters(text)) {
    mended += byte == '\0' ? "\uFFFD" : std::string_view(&byte, 1);
  }
  return mended;
}

/// What was last copied, if it had to be changed. Pasted here, it comes back whole.
std::string unshareable;

}  // namespace

std::string clipboard_text() {
  // The answer may come after the wait has ended.
  using Answer = std::shared_ptr<std::optional<std::string>>;
  const Answer answer = std::make_shared<Answer::element_type>();
  const auto receive = [](GtkClipboard* /*from*/, const char* text, gpointer share) {
    **std::unique_ptr<Answer>(static_cast<Answer*>(share)) = text ? text : "";
  };
  gtk_clipboard_request_text(clipboard(), receive, new Answer(answer));

  bool late = false;
  const GSourceFunc give_up = [](gpointer flag) {
    *static_cast<bool*>(flag) = true;
    return gboolean{G_SOURCE_REMOVE};
  };
  Once deadline;
  deadline.start(g_timeout_source_new(patience_ms), give_up, &late);
  while (!*answer && !late) g_main_context_iteration(nullptr, true);
  std::string text = with_replacement_characters(answer->value_or(""));
  return text == fit_to_share(unshareable) ? unshareable : text;
}

void set_clipboard_text(const std::string& text) {
  const std::string shared = fit_to_share(text);
  unshareable = shared == text ? "" : text;
  gtk_clipboard_set_text(clipboard(), shared.c_str(), -1);
}

void hand_over_clipboard() { gtk_clipboard_store(clipboard()); }

}  // namespace weft::desktop::gtk
