#pragma once

#include <string>
#include <string_view>

#include <weft/document/node.hpp>
#include <weft/editing/range.hpp>

/// What a person finds an element to be. Each answer costs about the element's depth.
namespace weft::document {

/// Whether a screen reader would miss it, because of `hidden`, `aria-hidden`, `inert`,
/// `display: none`, a closed `dialog` or `details`, or `type=hidden`, here or above.
bool is_hidden(const Node& node);

/// By its own `disabled`, a disabled `fieldset` or `optgroup`, or `aria-disabled` here or above.
bool is_disabled(const Node& node);

/// Whether a layer that traps the focus keeps the pointer and the keyboard from it.
bool is_shut_out(const Node& node);
/// The same while there is such a layer. Otherwise, whether it is outside the last element with
/// `aria-modal=true` that is not hidden.
bool is_behind_modal(const Node& node);

bool is_focusable(const Node& node);

/// The root of the window that it is in: an element with `data-weft-window`, or the document's.
const Node& window_of(const Node& node);

/// An input's type in lower case, "text" if it is unknown. Empty for any other element.
std::string_view input_type(const Node& node);

/// An `input`, `textarea` or `select`.
bool is_field(const Node& node);
/// A `textarea`, or an `input` that is typed into.
bool is_text_field(const Node& node);
/// A checkbox, a radio button, or an element with `aria-checked`.
bool is_checkable(const Node& node);
bool is_checked(const Node& node);

/// The control that a `label` is for, or null.
const Node* labeled_control(const Node& label);

/// The DOM's `value`: a field's, an option's, or else the attribute. Empty if there is none.
std::string value_of(const Node& node);

/// What a text field shows, even where that is not a valid value. It is valid until the field or
/// `scratch` changes, and is copied there only if no node holds it as it is shown.
std::string_view shown_text(const Node& field, std::string& scratch);

/// Byte offsets into a text field's text.
using editing::Selection;
Selection selection_of(const Node& node);
/// The text that an input method is composing, from `anchor` to `caret`. Empty if there is none.
Selection composition_of(const Node& field);

}  // namespace weft::document
