#include "chooser.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/utf8.hpp>

#include "glib.hpp"

namespace weft::desktop::gtk {
namespace {

using Purpose = FileChoice::Purpose;

/// The window that has the keyboard, or else any that is shown, or null.
GtkWindow* front_window() {
  g_autoptr(GList) all = gtk_window_list_toplevels();
  GtkWindow* front = nullptr;
  for (const GList* each = all; each; each = each->next) {
    if (gtk_window_is_active(GTK_WINDOW(each->data))) return GTK_WINDOW(each->data);
    if (gtk_widget_is_visible(GTK_WIDGET(each->data))) front = GTK_WINDOW(each->data);
  }
  return front;
}

GtkFileChooserNative* new_dialog(Purpose purpose) {
  const auto make = [](const char* title, GtkFileChooserAction action) {
    return gtk_file_chooser_native_new(title, front_window(), action, nullptr, nullptr);
  };
  if (purpose == Purpose::open) return make("Open", GTK_FILE_CHOOSER_ACTION_OPEN);
  if (purpose == Purpose::save) return make("Save", GTK_FILE_CHOOSER_ACTION_SAVE);
  return make("Choose a folder", GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

/// As in a browser, case does not count: ".md" is "*.[mM][dD]".
std::string pattern_for(std::string_view extension) {
  std::string pattern = "*";
  for (const char c : extension) {
    pattern += g_ascii_isalpha(c) ? std::string{'[', g_ascii_tolower(c), g_ascii_toupper(c), ']'}
                                  : std::string{c};
  }
  return pattern;
}

GtkFileFilter* filter_for(const std::vector<std::string>& extensions) {
  GtkFileFilter* filter = gtk_file_filter_new();
  std::string name;
  for (const std::string& extension : extensions) {
    gtk_file_filter_add_pattern(filter, pattern_for(extension).c_str());
    name += (name.empty() ? "*" : ", *") + extension;
  }
  gtk_file_filter_set_name(filter, with_replacement_characters(name).c_str());
  return filter;
}

class NativeChooser final : public Chooser {
 public:
  NativeChooser(FileChoice choice, std::string& folder)
      : dialog_(GTK_NATIVE_DIALOG(new_dialog(choice.purpose))),
        answer_(std::move(choice.answer)),
        folder_(folder) {
    g_autofree char* working = g_get_current_dir();
    gtk_file_chooser_set_current_folder(chooser(), folder.empty() ? working : folder.c_str());
    if (choice.purpose == Purpose::save) {
      std::string name = with_replacement_characters(choice.suggested_name);
      std::ranges::replace(name, '/', '_');
      gtk_file_chooser_set_current_name(chooser(), name.c_str());
      gtk_file_chooser_set_do_overwrite_confirmation(chooser(), true);
    }
    if (!choice.extensions.empty())
      gtk_file_chooser_add_filter(chooser(), filter_for(choice.extensions));
    signals_.connect<&NativeChooser::on_response>(dialog_.get(), "response", this);
    gtk_native_dialog_set_modal(dialog_.get(), true);
    gtk_native_dialog_show(dialog_.get());
  }

  ~NativeChooser() override { gtk_native_dialog_hide(dialog_.get()); }

 private:
  GtkFileChooser* chooser() const { return GTK_FILE_CHOOSER(dialog_.get()); }

  void on_response(int response) {
    g_autofree char* path =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_filename(chooser()) : nullptr;
    if (path) {
      g_autofree char* parent = g_path_get_dirname(path);
      folder_ = parent;
    }
    std::exchange(answer_, nullptr)(path ? std::optional<std::string>(path) : std::nullopt);
  }

  Owned<GtkNativeDialog> dialog_;
  decltype(FileChoice::answer) answer_;
  std::string& folder_;
  Signals signals_;
};

}  // namespace

std::unique_ptr<Chooser> show_chooser(FileChoice choice, std::string& folder) {
  return std::make_unique<NativeChooser>(std::move(choice), folder);
}

}  // namespace weft::desktop::gtk
