#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

/// What a mount and its host say to each other. src/web/executor/protocol.js is the other side.
///
/// The unit of structure is the *block*: what one call of a view function described. A block is a
/// run of one or more sibling nodes. Its first and last never change, though other blocks may come
/// and go between and beneath them. A command addresses a node as a block and an index among the
/// nodes that the block's shape keeps. Node 0 is always the block's first.
namespace weft::protocol {

/// A host refuses an app that speaks another.
inline constexpr std::uint32_t version = 1;

/// What commands and shapes are made of. It can hold an address.
using Word = std::uintptr_t;
/// Names a block or a template.
using BlockId = std::uint32_t;

/// Names a node.
struct NodeRef {
  /// Its block, and its index among the nodes that the block's shape keeps.
  BlockId block = 0;
  std::uint32_t node = 0;
};

/// Block 0 is the host's: the element that the app is mounted in, and the layer for portals.
inline constexpr NodeRef container{.block = 0, .node = 0};
inline constexpr NodeRef portal_layer{.block = 0, .node = 1};

/// A command is four words: `op | node << 8`, `block`, `a` and `b`. Where there is *text*, `b` is
/// its size in bytes, and it comes next in the turn's text. Where there is a *body*, it is the `a`
/// words after the command. A *name* is `a`, the address of a constant C string.
enum class Op : std::uint8_t {
  build,             ///< makes `block` from the shape in the body
  define,            ///< keeps the shape in the body as the template `block`
  clone,             ///< makes `block` from the template `a`
  insert_before,     ///< puts or moves block `a` before the node
  append,            ///< puts or moves block `a` after the node's last child
  clear,             ///< detaches all of the node's children
  remove,            ///< detaches `block`, if it is attached, and releases it
  release,           ///< forgets a block or template. It may never have been made
  set_text,          ///< text
  set_attribute,     ///< name and text
  remove_attribute,  ///< name
  add_classes,       ///< text, split at white space
  remove_classes,    ///< text, split at white space
  set_style,         ///< replaces the node's reactive style with the terms in the body
  // A host applies these last, in order, once the tree has its final form.
  set_value,    ///< text: the model's value for a field
  set_checked,  ///< `a`: the model's state for a checkbox or radio button
  focus,
  scroll_into_view,
  scroll_to,  ///< `a`, `b`: the node's left and top scroll offsets, in whole pixels
  /// `a`, `b`: a text field's anchor and caret, in bytes. It comes after even the others here.
  select,
};

/// The size of a command, without its body.
inline constexpr std::size_t command_words = 4;

/// A shape is a list of tokens, each a word `token | argument << 8` and what follows it. A *name*
/// is one word, the address of a constant C string. *Text* is `argument` bytes, padded with zeros
/// to whole words. An element's attributes, classes, style and listeners come before its children.
enum class Token : std::uint8_t {
  open,       ///< name; `argument` is 1 in the SVG namespace
  close,      ///< ends the open element
  text,       ///< text; an empty one is a hole or a marker
  keep,       ///< gives the node just opened, or the text just made, the block's next node index
  attribute,  ///< name, then text
  classes,    ///< text
  style,      ///< `argument` terms
  listen,     ///< name; `argument` is `ListenFlags`. Takes the block's next listener index
};

/// A `style::Term` is three words: `property | state << 8 | unit << 16 | token << 24`, `value` and
/// `dark`.
inline constexpr std::size_t term_words = 3;

/// A host applies these itself, so that they hold even for an event that must wait its turn.
enum ListenFlags : std::uint8_t {
  capture = 1,
  prevent_default = 2,
  stop_propagation = 4,
  once = 8,  ///< spent by the first event that `self` lets through
  self = 16,
  passive = 32,
  capture_pointer = 64,  ///< a `pointerdown` that reaches the listener is captured by its element
  anywhere = 128,  ///< listens on the document, so it hears every event that bubbles, and last
};

/// Sent to an element, without bubbling, when its size is first known and whenever it changes.
inline constexpr char resize_event[] = "weft-resize";
/// Sent to each field of a form, without bubbling, after the form has been reset.
inline constexpr char reset_event[] = "weft-reset";

/// Sent to an element with `data-weft-window`, without bubbling, when the user asks to close the
/// window that it is the root of.
inline constexpr char close_event[] = "weft-close";

/// The modifiers that were held, and what else is true of an event.
enum EventFlags : std::uint8_t {
  control_key = 1,
  shift_key = 2,
  alt_key = 4,
  meta_key = 8,
  repeating = 16,
  composing = 32,
  checked = 64,
};

/// Everything that a host reports about an event. What does not apply is left at zero.
struct EventData {
  std::uint32_t flags = 0;  ///< `EventFlags`

  /// As in the DOM's pointer events.
  std::int32_t button = 0;
  std::uint32_t buttons = 0;
  std::int32_t pointer_id = 0;

  double x = 0;           ///< the pointer in the viewport, the scroll offset, or the observed width
  double y = 0;           ///< likewise, or the observed height
  double delta_x = 0;     ///< a wheel's, in pixels
  double delta_y = 0;     ///< likewise
  double number = 0;      ///< a number or range field's value; NaN if it has none
  std::string_view text;  ///< the key, a custom event's detail, or else the target's value
  std::string_view code;  ///< the physical key
};

/// What a handler asks of its host.
enum Outcome : std::uint8_t {
  default_prevented = 1,
  propagation_stopped = 2,
  shortcut_matched = 4,
};

/// One turn's commands.
struct Patches {
  std::span<const Word> words;  ///< the commands, with their bodies
  std::string_view text;        ///< the text of each command that has some, end to end
};

}  // namespace weft::protocol
