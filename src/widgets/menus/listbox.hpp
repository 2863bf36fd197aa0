#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <weft/reactive/scope.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/popup.hpp>

namespace weft::ui {

/// The list beneath a select, a combobox or a command palette. The focus stays on the element that
/// controls it, and of a long list only the options in view and the active one are mounted.
class Listbox {
 public:
  Listbox(const Listbox&) = delete;
  Listbox(Listbox&&) = default;
  Listbox& operator=(const Listbox&) = delete;
  Listbox& operator=(Listbox&&) = delete;

  /// The option that the keyboard is on.
  std::optional<std::size_t> active() const;
  /// Puts the keyboard on an option, or on none, and scrolls to it.
  void go_to(std::optional<std::size_t> index) const;

  /// Gives `field` the role and state of a combobox whose list this is.
  Box controller(Box field, Readable<bool> expanded) const;
  /// Follows Up, Down, Page Up and Page Down, and says whether the key was one of those.
  bool follow_key(const KeyEvent& key, bool wrap) const;

  /// The list itself, which is as high as its options or as `rows` of them.
  Box view(Text label, double rows) const;
  /// The same in a popup beneath `field`, while `expanded` holds.
  View dropdown(const char* label, Box field, Readable<bool> expanded) const;

 protected:
  Listbox() = default;
  ~Listbox() = default;

  virtual std::size_t count() const = 0;
  /// A row for an option, to be made a `choice_row`. It must follow what is at that index.
  virtual Box option(std::size_t index) const = 0;
  virtual void choose(std::size_t index) const = 0;
  virtual bool enabled(std::size_t /*index*/) const { return true; }
  virtual bool selected(std::size_t index) const { return active() == index; }

 private:
  struct Window;

  std::string option_id(std::size_t index) const;
  View option_view(std::size_t index, Readable<bool> windowed) const;

  std::string id_ = unique_id();
  Signal<std::optional<std::size_t>> active_ = signal<std::optional<std::size_t>>();
  Notifier moved_ = notifier();
};

/// A label whose letters that match a fuzzy query stand out.
View marked_label(Prop<std::string> text, Readable<std::string> query, Prop<bool> lit);

}  // namespace weft::ui
