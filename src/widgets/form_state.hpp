#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <weft/widgets/form.hpp>

namespace weft::detail {

/// What the user has typed, which stands in place of the value's own text.
struct Typed {
  std::string text;
  std::optional<std::string> fault;
  std::uint32_t revision;  ///< of the value. A later one was written by the app, and wins.
};

/// What a field's setters have said.
struct FieldSettings {
  struct Rule {
    Readable<bool> holds;
    Readable<std::string> message;
  };

  std::vector<Rule> rules;
  std::optional<Readable<std::string>> required, unreadable, hint;
  std::optional<Readable<bool>> disabled, hidden;
};

/// It is made before the field's bindings, and so outlives them. Each function is reactive.
struct FieldState {
  const Node* node = nullptr;  ///< its own, which tells where in the view it is
  Signal<FieldSettings> settings = signal<FieldSettings>();
  Signal<bool> touched = signal(false);
  ElementRef control = element_ref();
  Readable<bool> blank;
  Signal<std::optional<Typed>> last_typed = signal<std::optional<Typed>>();
  Readable<std::uint32_t> revision;
  Readable<std::optional<std::string>> fault;

  const Typed* typed() const;
  bool disabled() const;
  bool hidden() const;
  bool shows_fault() const { return touched() && fault(); }

  /// Shows its message, and text that is a value in that value's own form.
  void end_edit() const;
};

struct FormState {
  std::vector<FieldState*> fields;
};

/// A field that is in no form yet. The caller gives it its `blank`.
FieldState* make_field();

/// An input that shows `shown`, or in its place what `FieldBox::keep_typed` was last given.
Input typed_input(FieldState* field, Readable<std::string> shown);

/// Puts the note under `content`, and ties it to `control`, which is or is in that.
FieldBox framed(FieldState* field, View content, Box control);

}  // namespace weft::detail
