#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>
#include <weft/document/state.hpp>
#include <weft/editing/buffer.hpp>

namespace weft::document {

/// The state of an `input`, `textarea` or `select`. None of it sends events.
struct Field {
  /// Until a field is dirty, its markup says what it shows. A select's text is a wanted value,
  /// which is matched with its options on each read; so they may come before it, with it or after
  /// it.
  bool dirty = false;
  bool edited = false;  ///< whether the text was last changed by typing
  editing::Buffer buffer;
  /// Empty while the `checked` attribute decides.
  std::optional<bool> checked;

  /// The text before the edits that the next `change` will report.
  std::optional<std::string> before_edits;
  bool composing = false;

  bool controlled = false;
  bool write_waits = false;  ///< for the composition's end
  std::string model;
  std::optional<bool> checked_model;
};

/// Whether it is an input with one of the space-separated types.
bool is_input(const Node& node, std::string_view types);

/// A text field's buffer, holding what the field shows.
editing::Buffer& buffer_of(const Node& field);
/// A number or range field's value.
std::optional<double> number_of(const Node& field);
/// The value that is `steps` steps from a number or range field's, within its limits.
std::string stepped_value(const Node& field, double steps);

std::vector<const Node*> options_of(const Node& select);
const Node* selected_option(const Node& select);
std::string option_label(const Node& option);

/// Replaces the text, and puts the caret at its end.
void set_text(const Node& field, std::string_view text);
void set_selection(const Node& field, Selection selection);
void select_all(const Node& field);
/// Leaves what has been composed as plain text.
void stop_composing(const Node& field) noexcept;
/// Checking a radio button unchecks the rest of its group.
void set_checkedness(const Node& field, bool checked) noexcept;
/// Goes back to what the markup says.
void reset_field(const Node& field) noexcept;

/// After this, writing a model of that size cannot allocate.
void reserve_value(Field& field, std::size_t size);
void write_model(const Node& field, std::string_view value) noexcept;
void write_checked_model(const Node& field, bool checked) noexcept;
/// Shows a controlled field's model again; for a radio button, its whole group's.
void show_model(const Node& field) noexcept;

}  // namespace weft::document
