#include "editing.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <weft/base/error.hpp>

#include "field.hpp"
#include "page.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

constexpr auto npos = std::string_view::npos;

std::size_t start_of(Selection selection) { return std::min(selection.anchor, selection.caret); }
std::size_t end_of(Selection selection) { return std::max(selection.anchor, selection.caret); }

/// As much of `text` as may go in a field that keeps `kept_length` units of what it has.
std::string accepted(const Node& field, std::string_view text, std::size_t kept_length) {
  std::string result(text);
  if (is_input(field, "number")) {
    std::erase_if(result, [](char c) { return !std::string_view("0123456789.+-eE").contains(c); });
    return result;
  }
  if (field.is("input")) {
    std::erase(result, '\r');
    std::ranges::replace(result, '\n', ' ');
  }
  const int limit = field.attribute("maxlength").and_then(parse_integer).value_or(-1);
  if (limit < 0) return result;

  std::size_t size = 0;
  for (std::size_t length = kept_length; size < result.size();) {
    const std::size_t next = next_code_point(result, size);
    length += utf16_length(std::string_view(result).substr(size, next - size));
    if (std::cmp_greater(length, limit)) break;
    size = next;
  }
  result.resize(size);
  return result;
}

/// Asks the field's listeners, then checks that they have left it fit to edit.
bool may_edit(Page& page, const Node& field) {
  if (field.has("readonly")) return false;
  if (field.field->composing) page.events.tell(field, "compositionupdate");
  return page.events.ask(field, "beforeinput") && page.focused == &field;
}

void replace(Page& page, const Node& field, Selection range, std::string_view replacement) {
  std::string text = shown_text(field);
  const std::size_t start = start_of(range);
  const std::size_t removed = end_of(range) - start;
  const std::string inserted =
      accepted(field, replacement, utf16_length(text) - utf16_length(text.substr(start, removed)));
  if (removed == 0 && inserted.empty()) return;

  Field& state = *field.field;
  if (!state.before_edits) state.before_edits = text;
  set_text(field, text.replace(start, removed, inserted));
  state.edited = true;
  const std::size_t caret = std::min(start + inserted.size(), state.text.size());
  state.selection = {.anchor = caret, .caret = caret};
  page.events.tell(field, "input");
}

std::size_t line_start(std::string_view text, std::size_t offset) {
  const std::size_t line_break = text.substr(0, offset).rfind('\n');
  return line_break == npos ? 0 : line_break + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
  return std::min(text.find('\n', offset), text.size());
}

std::size_t word_start(std::string_view text, std::size_t offset) {
  const std::size_t letter = text.substr(0, offset).find_last_not_of(white_space);
  const std::size_t space = letter == npos ? npos : text.find_last_of(white_space, letter);
  return space == npos ? 0 : space + 1;
}

std::size_t word_end(std::string_view text, std::size_t offset) {
  const std::size_t letter = text.find_first_not_of(white_space, offset);
  return std::min(text.find_first_of(white_space, letter), text.size());
}

/// The same column in the line above or below. With no layout, only a line break starts a line.
std::size_t next_line(std::string_view text, std::size_t offset, bool up) {
  const std::size_t start = line_start(text, offset);
  const std::size_t end = line_end(text, offset);
  if (up ? start == 0 : end == text.size()) return up ? start : end;
  std::size_t moved = up ? line_start(text, start - 1) : end + 1;
  const std::size_t limit = line_end(text, moved);
  for (std::size_t at = start; at < offset && moved < limit; at = next_code_point(text, at)) {
    moved = next_code_point(text, moved);
  }
  return moved;
}

/// Where a key takes the caret, or what it deletes up to.
std::optional<std::size_t> destination(std::string_view text, std::size_t caret, const Key& key) {
  const bool control = (key.modifiers & protocol::control_key) != 0;
  if (key.name == "ArrowLeft" || key.name == "Backspace") {
    return control ? word_start(text, caret) : previous_code_point(text, caret);
  }
  if (key.name == "ArrowRight" || key.name == "Delete") {
    return control ? word_end(text, caret) : next_code_point(text, caret);
  }
  if (key.name == "ArrowUp" || key.name == "ArrowDown") {
    return next_line(text, caret, key.name == "ArrowUp");
  }
  if (key.name == "Home") return control ? 0 : line_start(text, caret);
  if (key.name == "End") return control ? text.size() : line_end(text, caret);
  return std::nullopt;
}

void delete_by_key(Page& page, const Node& field, const Key& key) {
  if (!may_edit(page, field)) return;
  Selection range = selection_of(field);
  if (range.anchor == range.caret) {
    range.caret = destination(shown_text(field), range.caret, key).value_or(range.caret);
  }
  replace(page, field, range, "");
}

bool move_by_key(const Node& field, const Key& key) {
  const Selection from = selection_of(field);
  auto to = destination(shown_text(field), from.caret, key);
  if (!to) return false;
  if (key.modifiers == 0 && from.anchor != from.caret) {
    if (key.name == "ArrowLeft") to = start_of(from);
    if (key.name == "ArrowRight") to = end_of(from);
  }
  const bool extends = (key.modifiers & protocol::shift_key) != 0;
  field.field->selection = {.anchor = extends ? from.anchor : *to, .caret = *to};
  return true;
}

void report_change(Page& page, const Node& field) {
  field.field->before_edits.reset();
  page.events.tell(field, "change");
  page.events.afterwards([&field] { show_model(field); });
}

}  // namespace

void select_all(const Node& field) {
  field.field->selection = {.anchor = 0, .caret = shown_text(field).size()};
}

void insert_text(Page& page, const Node& field, std::string_view text) {
  if (may_edit(page, field)) replace(page, field, selection_of(field), text);
}

bool use_clipboard(Page& page, const Node& target, const Key& key) {
  if (key.modifiers != protocol::control_key || !is_among(key.name, "c v x")) return false;
  const bool paste = key.name == "v";
  const bool cut = key.name == "x";
  if (!paste && is_input(target, "password")) return true;
  if (!page.events.ask(target, paste ? "paste" : (cut ? "cut" : "copy"))) return true;
  if (page.focused != &target || !is_text_field(target)) return true;

  const Selection range = selection_of(target);
  if (paste) {
    if (!page.clipboard.empty()) insert_text(page, target, page.clipboard);
  } else if (range.anchor != range.caret && !(cut && target.has("readonly"))) {
    page.clipboard = shown_text(target).substr(start_of(range), end_of(range) - start_of(range));
    if (cut) insert_text(page, target, "");
  }
  return true;
}

bool edit_by_key(Page& page, const Node& field, const Key& key) {
  if ((key.modifiers & (protocol::alt_key | protocol::meta_key)) != 0) return false;
  if (key.modifiers == protocol::control_key && key.name == "a") {
    select_all(field);
    return true;
  }
  if ((key.modifiers & protocol::control_key) != 0 && is_among(key.name, "y z Z")) {
    fail("not-modelled: undo and redo in a field are not modelled headless");
  }
  if (key.name == "Backspace" || key.name == "Delete") {
    delete_by_key(page, field, key);
    return true;
  }
  return move_by_key(field, key);
}

void report_edits(Page& page, const Node& field) {
  const auto before = std::exchange(field.field->before_edits, std::nullopt);
  if (before && *before != shown_text(field)) report_change(page, field);
}

void report_new_value(Page& page, const Node& field) {
  page.events.tell(field, "input");
  report_change(page, field);
}

void start_composition(Page& page, const Node& field) {
  if (!std::exchange(field.field->composing, true)) page.events.tell(field, "compositionstart");
}

void end_composition(Page& page, const Node& field) {
  if (!std::exchange(field.field->composing, false)) return;
  page.events.tell(field, "compositionend");
  page.events.afterwards([&field] {
    if (field.field->write_waits) show_model(field);
  });
}

}  // namespace weft::document
