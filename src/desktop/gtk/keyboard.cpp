#include "keyboard.hpp"

#include <utility>

#include <weft/base/restore.hpp>

#include "keys.hpp"

namespace weft::desktop::gtk {
namespace {

screen::TextComposed preedit_of(GtkIMContext* method) {
  g_autofree char* text = nullptr;
  int characters = 0;
  gtk_im_context_get_preedit_string(method, &text, nullptr, &characters);
  const glong caret = CLAMP(characters, 0, g_utf8_strlen(text, -1));
  return {.text = text,
          .caret = static_cast<std::size_t>(g_utf8_offset_to_pointer(text, caret) - text)};
}

}  // namespace

Keyboard::Keyboard(GtkWidget* window, GtkWidget* area, std::function<void(screen::Input)> send)
    : send_(std::move(send)) {
  gtk_im_context_set_client_window(method_.get(), gtk_widget_get_window(area));
  signals_.connect<&Keyboard::on_key>(window, "key-press-event", this);
  signals_.connect<&Keyboard::on_key>(window, "key-release-event", this);
  signals_.connect<&Keyboard::on_focus>(window, "focus-in-event", this);
  signals_.connect<&Keyboard::on_focus>(window, "focus-out-event", this);
  signals_.connect<&Keyboard::on_commit>(method_.get(), "commit", this);
  signals_.connect<&Keyboard::on_preedit_changed>(method_.get(), "preedit-changed", this);
}

Keyboard::~Keyboard() {
  signals_.disconnect();
  if (method_on_) gtk_im_context_focus_out(method_.get());
  gtk_im_context_set_client_window(method_.get(), nullptr);
}

void Keyboard::set_caret(const std::optional<GdkRectangle>& caret, bool secret) {
  has_caret_ = caret.has_value();
  const GtkInputPurpose purpose = secret ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM;
  g_object_set(method_.get(), "input-purpose", purpose, nullptr);
  switch_input_method();
  if (caret) gtk_im_context_set_cursor_location(method_.get(), &*caret);
}

void Keyboard::interrupt_composition() {
  if (!composition_.text.empty()) gtk_im_context_reset(method_.get());
}

gboolean Keyboard::on_key(GdkEventKey* event) {
  const bool used = has_caret_ && offer_to_input_method(*event);
  auto down = down_[event->hardware_keycode % down_.size()];
  const bool was_down = down;
  const std::string code(code_of(*event));
  if (event->type == GDK_KEY_RELEASE) {
    down = false;
    if (was_down) send_(screen::KeyReleased{name_of(*event), code, modifiers_after(*event)});
  } else if (!used) {
    down = true;
    send_(screen::KeyPressed{name_of(*event), code, modifiers_after(*event), was_down});
  }
  // GTK's own bindings, such as Tab and F10, are not wanted.
  return GDK_EVENT_STOP;
}

bool Keyboard::offer_to_input_method(GdkEventKey& event) {
  bool used = false;
  {
    const detail::Restore holding(filtering_, true);
    used = gtk_im_context_filter_keypress(method_.get(), &event);
  }
  if (event.type == GDK_KEY_PRESS && composition_.text.empty() && committed_ == name_of(event)) {
    committed_.clear();
    used = false;
  }
  report_text();
  return used;
}

gboolean Keyboard::on_focus(GdkEventFocus* event) {
  active_ = event->in != 0;
  down_.reset();
  switch_input_method();
  send_(screen::Activated{active_});
  return GDK_EVENT_PROPAGATE;
}

void Keyboard::on_commit(const char* text) {
  committed_ += text;
  if (!filtering_) report_text();
}

void Keyboard::on_preedit_changed() {
  if (!filtering_) report_text();
}

void Keyboard::report_text() {
  if (!committed_.empty()) {
    composition_ = {};
    send_(screen::TextCommitted{std::exchange(committed_, {})});
  }
  const screen::TextComposed now = preedit_of(method_.get());
  if (now.text == composition_.text && now.caret == composition_.caret) return;
  composition_ = now;
  send_(now);
}

void Keyboard::switch_input_method() {
  const bool wanted = active_ && has_caret_;
  if (std::exchange(method_on_, wanted) == wanted) return;
  if (wanted) return gtk_im_context_focus_in(method_.get());
  interrupt_composition();
  gtk_im_context_focus_out(method_.get());
}

}  // namespace weft::desktop::gtk
