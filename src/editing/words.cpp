#include <algorithm>

#include <weft/editing/boundaries.hpp>

#include "characters.hpp"

namespace weft::editing {
namespace {

/// The kind of a cluster, with all that is spelled out of an alphabet counted as a letter.
Kind plain_kind(std::string_view text, std::size_t offset) {
  switch (const Kind kind = kind_at(text, offset)) {
    case Kind::control: return Kind::space;
    case Kind::flag_half:
    case Kind::pictograph: return Kind::symbol;
    case Kind::line_break:
    case Kind::space:
    case Kind::digit:
    case Kind::han:
    case Kind::hiragana:
    case Kind::katakana:
    case Kind::symbol: return kind;
    default: return Kind::letter;
  }
}

/// As in "don't", "3.14" and "1,000".
bool is_within_word(std::string_view text, std::size_t offset) {
  const char32_t code = code_at(text, offset);
  const bool joins_letters = std::u32string_view(U"'’·").contains(code);
  const bool joins_digits = std::u32string_view(U"'’.,;").contains(code);
  if (offset == 0 || !(joins_letters || joins_digits)) return false;
  const std::size_t next = next_grapheme(text, offset);
  if (next == text.size()) return false;
  const Kind kind = plain_kind(text, next);
  return ((kind == Kind::letter && joins_letters) || (kind == Kind::digit && joins_digits)) &&
         plain_kind(text, previous_grapheme(text, offset)) == kind;
}

/// A run is the clusters in a row that have the same answer.
Kind run_kind(std::string_view text, std::size_t offset) {
  const Kind kind = plain_kind(text, offset);
  return kind == Kind::digit || is_within_word(text, offset) ? Kind::letter : kind;
}

std::size_t run_end(std::string_view text, std::size_t offset, Kind kind) {
  while (offset < text.size() && run_kind(text, offset) == kind) {
    offset = next_grapheme(text, offset);
  }
  return offset;
}

bool follows_two_flag_halves(std::string_view text, std::size_t offset) {
  const std::size_t last = previous_code_point(text, offset);
  return last > 0 && kind_at(text, last) == Kind::flag_half &&
         kind_at(text, previous_code_point(text, last)) == Kind::flag_half;
}

std::size_t run_start(std::string_view text, std::size_t offset, Kind kind) {
  while (offset > 0) {
    // Flags are all symbols, and finding where each starts would count all those before it.
    while (kind == Kind::symbol && follows_two_flag_halves(text, offset)) {
      offset = previous_code_point(text, offset);
    }
    const std::size_t previous = previous_grapheme(text, offset);
    if (run_kind(text, previous) != kind) break;
    offset = previous;
  }
  return offset;
}

}  // namespace

std::size_t next_word(std::string_view text, std::size_t offset) {
  const std::size_t start = run_end(text, std::min(offset, text.size()), Kind::space);
  if (start == text.size()) return start;
  const Kind kind = run_kind(text, start);
  if (kind != Kind::line_break) return run_end(text, start, kind);
  return start == offset ? next_grapheme(text, start) : start;
}

std::size_t previous_word(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  const std::size_t end = run_start(text, offset, Kind::space);
  if (end == 0) return end;
  const std::size_t last = previous_grapheme(text, end);
  const Kind kind = run_kind(text, last);
  if (kind != Kind::line_break) return run_start(text, end, kind);
  return end == offset ? last : end;
}

Range word_at(std::string_view text, std::size_t offset) {
  const auto ends_line = [&](std::size_t at) {
    return at == text.size() || kind_at(text, at) == Kind::line_break;
  };
  offset = code_point_at(text, offset);
  const std::size_t start =
      previous_grapheme(text, ends_line(offset) ? offset : next_code_point(text, offset));
  if (ends_line(start)) return {.begin = offset, .end = offset};

  const Kind kind = run_kind(text, start);
  if (kind == Kind::symbol) return {.begin = start, .end = next_grapheme(text, start)};
  return {.begin = run_start(text, start, kind), .end = run_end(text, start, kind)};
}

}  // namespace weft::editing
