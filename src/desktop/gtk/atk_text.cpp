// ATK's text interfaces. Their offsets are code points, and -1 is the end.

#include <algorithm>
#include <tuple>

#include <weft/base/utf8.hpp>
#include <weft/editing/boundaries.hpp>

#include "atk_peer.hpp"

namespace weft::desktop::gtk {
namespace {

using editing::Range;

std::string_view text_in(gpointer atk) { return facts_in(atk).text; }

std::size_t to_byte(gpointer atk, int offset) {
  return editing::code_point_offset(text_in(atk), offset);
}

int to_offset(std::string_view text, std::size_t byte) {
  return int(character_count(text.substr(0, byte)));
}

char* copy_out(gpointer atk, Range range) {
  const std::string_view part = text_in(atk).substr(range.begin, range.size());
  return g_strndup(part.data(), part.size());
}

screen::Character place_at(gpointer atk, std::size_t byte) {
  const Accessible* object = accessible_of(atk);
  return object ? object->tree.character_in(*object, byte) : screen::Character();
}

/// From the start of the word that `at` is in or after, to the start of the next.
Range word_around(std::string_view text, std::size_t at) {
  const auto is_space = [&](std::size_t byte) { return g_ascii_isspace(text[byte]); };
  if (at == text.size() && at > 0 && text.back() != '\n') --at;
  while (at > 0 && at < text.size() && is_space(at)) --at;
  Range word = editing::word_at(text, editing::code_point_at(text, at));
  while (word.end < text.size() && is_space(word.end)) ++word.end;
  return word;
}

Range unit_at(gpointer atk, std::size_t at, AtkTextGranularity unit) {
  const std::string_view text = text_in(atk);
  if (unit == ATK_TEXT_GRANULARITY_CHAR) return {at, editing::next_code_point(text, at)};
  if (unit == ATK_TEXT_GRANULARITY_WORD) return word_around(text, at);
  Range line =
      unit == ATK_TEXT_GRANULARITY_LINE ? place_at(atk, at).line : editing::line_at(text, at);
  line = {std::min(line.begin, text.size()), std::min(line.end, text.size())};
  if (text.substr(line.end).starts_with('\n')) ++line.end;
  return line;
}

char* string_at(AtkText* atk, int offset, AtkTextGranularity unit, int* start, int* end) {
  const Range range = unit_at(atk, to_byte(atk, offset), unit);
  *start = to_offset(text_in(atk), range.begin);
  *end = to_offset(text_in(atk), range.end);
  return copy_out(atk, range);
}

gboolean select_text(AtkText* atk, int anchor, int caret) {
  return ask_of(atk, {Request::Kind::select_text, std::size_t(anchor), std::size_t(caret)});
}

void replace_text(AtkEditableText* atk, int start, int end, std::string_view text) {
  ask_of(atk,
         {Request::Kind::replace_text, std::size_t(start), std::size_t(end), std::string(text)});
}

bool has_selection(const document::Facts& facts) { return facts.anchor != facts.caret; }

}  // namespace

void fill_text(AtkTextIface* text) {
  text->get_character_count = [](AtkText* atk) { return to_offset(text_in(atk), -1); };
  text->get_text = [](AtkText* atk, int start, int end) {
    const std::size_t last = to_byte(atk, end);
    return copy_out(atk, {std::min(to_byte(atk, start), last), last});
  };
  text->get_character_at_offset = [](AtkText* atk, int offset) {
    return g_utf8_get_char(facts_in(atk).text.c_str() + to_byte(atk, offset));
  };
  text->get_string_at_offset = string_at;
  // Orca still asks this way. A boundary is a unit's start or its end, which are taken alike.
  text->get_text_at_offset = [](AtkText* atk, int offset, AtkTextBoundary boundary, int* start,
                                int* end) {
    return string_at(atk, offset, AtkTextGranularity((boundary + 1) / 2), start, end);
  };

  text->get_caret_offset = [](AtkText* atk) { return int(facts_in(atk).caret); };
  text->set_caret_offset = [](AtkText* atk, int offset) {
    return select_text(atk, offset, offset);
  };
  text->get_n_selections = [](AtkText* atk) { return int(has_selection(facts_in(atk))); };
  text->get_selection = [](AtkText* atk, int /*index*/, int* start, int* end) {
    std::tie(*start, *end) = std::minmax(facts_in(atk).anchor, facts_in(atk).caret);
    return atk_text_get_text(atk, *start, *end);
  };
  text->add_selection = select_text;
  text->set_selection = [](AtkText* atk, int /*index*/, int start, int end) {
    return select_text(atk, start, end);
  };
  text->remove_selection = [](AtkText* atk, int /*index*/) {
    return atk_text_set_caret_offset(atk, int(facts_in(atk).caret));
  };

  // ATK works out a range's extents from these.
  text->get_character_extents = [](AtkText* atk, int offset, int* x, int* y, int* width,
                                   int* height, AtkCoordType kind) {
    const AtkRectangle rect = to_client(atk, place_at(atk, to_byte(atk, offset)).rect, kind);
    std::tie(*x, *y, *width, *height) = std::tie(rect.x, rect.y, rect.width, rect.height);
  };
  text->get_offset_at_point = [](AtkText* atk, int x, int y, AtkCoordType kind) {
    const Accessible* object = accessible_of(atk);
    const auto byte =
        object ? object->tree.offset_at(*object, from_client(atk, x, y, kind)) : std::nullopt;
    return byte ? to_offset(text_in(atk), *byte) : -1;
  };
}

void fill_editable_text(AtkEditableTextIface* text) {
  text->set_text_contents = [](AtkEditableText* atk, const char* all) {
    replace_text(atk, 0, -1, all);
  };
  text->delete_text = [](AtkEditableText* atk, int start, int end) {
    replace_text(atk, start, end, "");
  };
  text->insert_text = [](AtkEditableText* atk, const char* bytes, int size, int* position) {
    std::string_view added = bytes;
    added = added.substr(0, editing::code_point_at(added, size));
    replace_text(atk, *position, *position, added);
    *position += to_offset(added, -1);
  };
}

void tell_text_changes(AtkObject* atk, const document::Facts& before, const document::Facts& now) {
  if (before.text != now.text) {
    const std::string_view old = before.text;
    const std::string_view text = now.text;
    // What follows the caret is taken as kept first, which tells where a repeated letter was typed.
    const std::size_t after_caret = text.size() - editing::code_point_offset(text, now.caret);
    std::size_t tail =
        std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin();
    tail = std::min(tail, after_caret);
    while (editing::code_point_at(old, old.size() - tail) != old.size() - tail) --tail;
    const std::size_t same = std::ranges::mismatch(old, text).in1 - old.begin();
    const std::size_t head =
        editing::code_point_at(old, std::min({same, old.size() - tail, text.size() - tail}));

    const auto tell = [&](const char* signal, std::string_view whole) {
      const std::string part(whole.substr(head, whole.size() - tail - head));
      if (part.empty()) return;
      g_signal_emit_by_name(atk, signal, to_offset(whole, head), to_offset(part, -1), part.c_str());
    };
    tell("text-remove", old);
    tell("text-insert", text);
  }
  if (before.caret != now.caret) g_signal_emit_by_name(atk, "text-caret-moved", int(now.caret));
  if ((has_selection(before) || has_selection(now)) &&
      (before.anchor != now.anchor || before.caret != now.caret)) {
    g_signal_emit_by_name(atk, "text-selection-changed");
  }
}

}  // namespace weft::desktop::gtk
