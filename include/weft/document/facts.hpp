#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>

/// What a screen reader is told of a document, in ARIA's terms.
namespace weft::document {

enum class Trait : std::uint8_t {
  enabled,
  focusable,
  focused,  ///< `facts_of` leaves this to whoever knows which window has the keyboard
  editable,
  read_only,
  single_line,
  multi_line,
  required,
  invalid,
  completes,
  checkable,
  checked,
  mixed,
  pressed,
  selectable,
  selected,
  multiselectable,
  expandable,
  expanded,
  has_popup,
  current,
  busy,
  modal,
  horizontal,
  vertical,
  // These have no state of their own in a platform's API.
  secret,
  toggles,
  pressable,
  ranged,
  live,
  named_by_content,
  speaks_for_content,  ///< the text in it is its name or its own text, and needs no other object
};

constexpr std::uint32_t bit(Trait trait) { return 1U << static_cast<unsigned>(trait); }

/// All of its strings are valid UTF-8, with no null byte.
struct Facts {
  bool is(Trait trait) const { return (traits & bit(trait)) != 0; }

  std::string role;  ///< "text" for a plain box that holds some
  std::string name;
  std::string description;
  std::string text;  ///< a password has a dot for each character
  std::string value_text;
  double value = 0;
  double least = 0;
  double most = 0;
  std::size_t anchor = 0;  ///< the selection, in code points
  std::size_t caret = 0;
  std::uint32_t traits = 0;
};

/// Whether the element and all beneath it are hidden, whatever is above it.
bool is_unexposed_subtree(const Node& element);
/// Whether an element that is not hidden is worth an object. `spoken_for` says whether the nearest
/// one above it has `Trait::speaks_for_content`.
bool is_exposed(const Node& element, bool spoken_for);

Facts facts_of(const Node& element);

/// The text that is not hidden, with its white space folded, and blocks set apart.
std::string spoken_text(const Node& element);

/// The elements that an attribute such as `aria-controls` lists. Those of `aria-labelledby` are
/// followed by the element's `<label>`s.
std::vector<const Node*> related_by(const Node& element, std::string_view attribute);

/// The `aria-live` that the element has or its role implies. Empty if it is no live region.
std::string_view liveness_of(const Node& element);

}  // namespace weft::document
