#include "editing_keys.hpp"

#include <optional>
#include <string>
#include <utility>

#include <weft/editing/boundaries.hpp>

#include "editing.hpp"
#include "field.hpp"
#include "page.hpp"
#include "relations.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

using protocol::control_key;
using protocol::shift_key;
using Move = Viewer::Move;

/// Caps Lock makes no difference.
bool is_chord(const Key& key, std::uint32_t modifiers, std::string_view name) {
  return key.modifiers == modifiers && equal_ignoring_case(key.name, name);
}

/// The event that the key sends, if any.
std::string_view clipboard_event(const Key& key) {
  if (is_chord(key, control_key, "c") || is_chord(key, control_key, "Insert")) return "copy";
  if (is_chord(key, control_key, "x") || is_chord(key, shift_key, "Delete")) return "cut";
  const bool paste = is_chord(key, control_key, "v") || is_chord(key, shift_key, "Insert") ||
                     is_chord(key, control_key | shift_key, "v");
  return paste ? "paste" : "";
}

std::size_t text_start(std::string_view /*text*/, std::size_t /*caret*/) { return 0; }
std::size_t text_end(std::string_view text, std::size_t /*caret*/) { return text.size(); }

Reach reach_of(const Node& field, bool backwards, bool by_word) {
  if (!by_word) return backwards ? editing::previous_grapheme : editing::next_grapheme;
  // Where a password's words end is part of the secret.
  if (is_input(field, "password")) return backwards ? text_start : text_end;
  return backwards ? editing::previous_word : editing::next_word;
}

std::optional<Move> move_for(std::string_view name) {
  constexpr std::pair<std::string_view, Move> moves[] = {
      {"ArrowLeft", Move::left}, {"ArrowRight", Move::right}, {"ArrowUp", Move::up},
      {"ArrowDown", Move::down}, {"PageUp", Move::page_up},   {"PageDown", Move::page_down},
      {"Home", Move::home},      {"End", Move::end},
  };
  for (const auto& [key_name, move] : moves) {
    if (key_name == name) return move;
  }
  return std::nullopt;
}

bool goes_backwards(const Node& field, Move sideways) {
  const Node* directed = closest(&field, [](const Node& each) { return each.has("dir"); });
  return (sideways == Move::left) != (directed && directed->attribute("dir") == "rtl");
}

/// Where a key takes the caret, going by the text alone: only a line feed starts a line.
std::size_t destination(const Node& field, Move move, bool control) {
  const editing::Buffer& buffer = buffer_of(field);
  const std::string_view text = buffer.text();
  const std::size_t caret = buffer.selection().caret;
  switch (move) {
    case Move::left:
    case Move::right: return reach_of(field, goes_backwards(field, move), control)(text, caret);
    case Move::up: return editing::line_above(text, caret);
    case Move::down: return editing::line_below(text, caret);
    case Move::home: return control ? 0 : editing::line_at(text, caret).begin;
    case Move::end: return control ? text.size() : editing::line_at(text, caret).end;
    default: return caret;
  }
}

void move_caret(Page& page, const Node& field, Move move, std::uint32_t modifiers) {
  const Selection from = buffer_of(field).selection();
  const bool control = (modifiers & control_key) != 0;
  const bool sideways = move == Move::left || move == Move::right;
  std::size_t to = 0;
  if (sideways && modifiers == 0 && from.anchor != from.caret) {
    to = goes_backwards(field, move) ? from.range().begin : from.range().end;
  } else if (page.viewer() && !control) {
    to = page.viewer()->move_caret(field, from.caret, move);
  } else {
    to = destination(field, move, control);
  }
  set_selection(field, {.anchor = (modifiers & shift_key) != 0 ? from.anchor : to, .caret = to});
}

}  // namespace

void write_clipboard(Page& page, std::string_view text) {
  if (page.viewer()) {
    page.viewer()->write_clipboard(text);
  } else {
    page.clipboard = text;
  }
}

bool use_clipboard(Page& page, const Node& target, const Key& key) {
  const std::string_view event = clipboard_event(key);
  if (event.empty()) return false;
  if (event != "paste" && is_input(target, "password")) return true;
  if (!page.events.ask(target, event)) return true;
  if (!is_text_field(target)) return false;  // a viewer may have a selection of its own
  if (page.focused != &target) return true;

  if (event == "paste") {
    const std::string text = page.viewer() ? page.viewer()->read_clipboard() : page.clipboard;
    if (!text.empty()) insert_text(page, target, text, editing::Cause::command);
    return true;
  }
  const editing::Buffer& buffer = buffer_of(target);
  const editing::Range range = buffer.selection().range();
  if (range.empty() || (event == "cut" && target.has("readonly"))) return true;
  write_clipboard(page, buffer.text().substr(range.begin, range.size()));
  if (event == "cut") insert_text(page, target, "", editing::Cause::command);
  return true;
}

bool offer_to_editor(Page& page, const Node& field, protocol::EventData key) {
  if (!field.is("textarea") || !is_among(key.text, "Enter Tab")) return false;
  if (field.has("readonly") || field.field->composing) return false;
  const Selection selection = buffer_of(field).selection();
  key.x = static_cast<double>(selection.anchor);
  key.y = static_cast<double>(selection.caret);
  if (page.events.ask(field, "weft-edit", key)) return false;
  if (const auto text = field.attribute("data-weft-edit")) {
    insert_text(page, field, std::string(*text), editing::Cause::command);
  }
  return true;
}

bool edit_by_key(Page& page, const Node& field, const Key& key) {
  if ((key.modifiers & (protocol::alt_key | protocol::meta_key)) != 0) return false;
  if (is_chord(key, control_key, "a")) {
    select_all(field);
  } else if (is_chord(key, control_key, "z")) {
    undo(page, field);
  } else if (is_chord(key, control_key, "y") || is_chord(key, control_key | shift_key, "z")) {
    redo(page, field);
  } else if (key.name == "Backspace" || key.name == "Delete") {
    const bool by_word = (key.modifiers & control_key) != 0;
    delete_text(page, field, reach_of(field, key.name == "Backspace", by_word));
  } else if (const auto move = move_for(key.name)) {
    move_caret(page, field, *move, key.modifiers);
  } else {
    return false;
  }
  return true;
}

}  // namespace weft::document
