#include "editing.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <weft/base/utf8.hpp>

#include "field.hpp"
#include "page.hpp"
#include "viewing.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

using editing::Buffer;
using editing::Cause;
using editing::Range;

/// The text in a form that the field can hold.
std::string cleaned(const Node& field, std::string_view text) {
  std::string result = is_utf8(text) ? std::string(text) : with_replacement_characters(text);
  editing::normalize_line_breaks(result);
  if (field.is("input")) {
    result.erase(result.find_last_not_of('\n') + 1);
    std::ranges::replace(result, '\n', ' ');
  }
  return result;
}

/// As much of `text` as may take the place of `range`.
std::string accepted(const Node& field, Range range, std::string_view text) {
  std::string result = cleaned(field, text);
  if (is_input(field, "number")) {
    std::erase_if(result, [](char c) { return !std::string_view("0123456789.+-eE").contains(c); });
    return result;
  }
  const std::string_view present = field.field->buffer.text();
  const int limit = field.attribute("maxlength").and_then(parse_integer).value_or(-1);
  // No text has more units than bytes.
  if (limit < 0 || std::cmp_less_equal(present.size() + result.size(), limit)) return result;

  std::size_t length =
      utf16_length(present.substr(0, range.begin)) + utf16_length(present.substr(range.end));
  std::size_t size = 0;
  while (size < result.size()) {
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

/// Every edit is made through this.
template <class Change>
void edit(Page& page, const Node& field, Change change) {
  Buffer& buffer = buffer_of(field);
  Field& state = *field.field;
  if (!state.before_edits) state.before_edits = buffer.text();
  change(buffer);
  state.dirty = true;
  state.edited = true;
  tell_changed(field);
  page.events.tell(field, "input");
}

void replace(Page& page, const Node& field, Range range, std::string_view text, Cause cause) {
  if (range.empty() && text.empty()) return;
  edit(page, field, [&](Buffer& buffer) { buffer.replace(range, text, cause); });
}

/// What the next text from an input method replaces.
Range composed_range(const Node& field) {
  const Buffer& buffer = buffer_of(field);
  return buffer.composition().empty() ? buffer.selection().range() : buffer.composition();
}

/// Unlike other edits, these cannot be prevented.
void rewrite_composition(Page& page, const Node& field, std::string_view text, std::size_t caret) {
  page.events.tell(field, "compositionupdate");
  page.events.tell(field, "beforeinput");
  if (!field.field->composing) return;
  edit(page, field, [&](Buffer& buffer) { buffer.compose(text, caret); });
}

void announce_composition_end(Page& page, const Node& field) {
  if (!field.field->composing) return;
  stop_composing(field);
  page.events.tell(field, "compositionend");
  page.events.afterwards([&field] {
    if (field.field->write_waits) show_model(field);
  });
}

void report_change(Page& page, const Node& field) {
  field.field->before_edits.reset();
  page.events.tell(field, "change");
  page.events.afterwards([&field] { show_model(field); });
}

}  // namespace

void insert_text(Page& page, const Node& field, std::string_view text, Cause cause) {
  if (!may_edit(page, field)) return;
  const Range range = buffer_of(field).selection().range();
  replace(page, field, range, accepted(field, range, text), cause);
}

void delete_text(Page& page, const Node& field, Reach reach) {
  if (!may_edit(page, field)) return;
  const Buffer& buffer = buffer_of(field);
  Selection span = buffer.selection();
  if (span.anchor == span.caret) span.caret = reach(buffer.text(), span.caret);
  replace(page, field, span.range(), "", Cause::deleting);
}

void undo(Page& page, const Node& field) {
  if (!buffer_of(field).can_undo() || !may_edit(page, field)) return;
  edit(page, field, [](Buffer& buffer) { buffer.undo(); });
}

void redo(Page& page, const Node& field) {
  if (!buffer_of(field).can_redo() || !may_edit(page, field)) return;
  edit(page, field, [](Buffer& buffer) { buffer.redo(); });
}

void report_edits(Page& page, const Node& field) {
  field.field->buffer.settle();
  const auto before = std::exchange(field.field->before_edits, std::nullopt);
  if (before && *before != field.field->buffer.text()) report_change(page, field);
}

void report_new_value(Page& page, const Node& field) {
  page.events.tell(field, "input");
  report_change(page, field);
}

void start_composition(Page& page, const Node& field) {
  if (!std::exchange(field.field->composing, true)) page.events.tell(field, "compositionstart");
}

void compose_text(Page& page, const Node& field, std::string_view text, std::size_t caret) {
  if (field.has("readonly") || (text.empty() && !field.field->composing)) return;
  start_composition(page, field);
  if (field.field->composing) rewrite_composition(page, field, cleaned(field, text), caret);
  if (text.empty()) announce_composition_end(page, field);
}

void commit_text(Page& page, const Node& field, std::string_view text) {
  if (field.field->composing) {
    const std::string settled = accepted(field, composed_range(field), text);
    rewrite_composition(page, field, settled, settled.size());
    announce_composition_end(page, field);
  } else if (!text.empty()) {
    insert_text(page, field, text, Cause::typing);
  }
}

void end_composition(Page& page, const Node& field) {
  const Buffer& buffer = field.field->buffer;
  const Range range = buffer.composition();
  // A field's limits do not bind a composition until it ends.
  const std::string_view text = buffer.text().substr(range.begin, range.size());
  if (accepted(field, range, text) != text) commit_text(page, field, text);
  announce_composition_end(page, field);
}

}  // namespace weft::document
