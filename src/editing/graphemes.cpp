#include <algorithm>

#include <weft/editing/boundaries.hpp>

#include "characters.hpp"

namespace weft::editing {
namespace {

/// Reads the kinds of the code points before an offset, nearest first.
class LookBack {
 public:
  LookBack(std::string_view text, std::size_t offset) : text_(text), offset_(offset) {}

  /// The start of the text reads as a line break.
  Kind next() {
    if (offset_ == 0) return Kind::line_break;
    offset_ = previous_code_point(text_, offset_);
    return kind_at(text_, offset_);
  }

 private:
  std::string_view text_;
  std::size_t offset_;
};

bool stands_alone(Kind kind) { return kind == Kind::line_break || kind == Kind::control; }

bool extends(Kind kind) {
  return kind == Kind::extender || kind == Kind::linker || kind == Kind::non_joiner;
}

bool continues_syllable(char32_t before, Kind after) {
  const bool vowel = after == Kind::hangul_vowel;
  const bool tail = after == Kind::hangul_tail;
  switch (kind_of(before)) {
    case Kind::hangul_lead: return !tail;
    case Kind::hangul_vowel: return vowel || tail;
    case Kind::hangul_tail: return tail;
    // Syllables come in groups of 28, of which only the first has no tail of its own.
    case Kind::hangul_syllable: return tail || (vowel && (before - U'\uAC00') % 28 == 0);
    default: return false;
  }
}

bool awaits_consonant(LookBack back) {
  bool linked = false;
  Kind kind = back.next();
  for (; kind == Kind::linker || kind == Kind::extender || kind == Kind::joiner;
       kind = back.next()) {
    linked |= kind == Kind::linker;
  }
  return linked && kind == Kind::consonant;
}

bool awaits_pictograph(LookBack back) {
  if (back.next() != Kind::joiner) return false;
  Kind kind = back.next();
  while (extends(kind)) kind = back.next();
  return kind == Kind::pictograph;
}

bool awaits_flag_half(LookBack back) {
  bool odd = false;
  while (back.next() == Kind::flag_half) odd = !odd;
  return odd;
}

/// Whether the code point at `offset` is in the same cluster as the one before it.
bool continues_cluster(std::string_view text, std::size_t offset) {
  if (offset == 0 || offset >= text.size()) return false;
  const char32_t before = code_at(text, previous_code_point(text, offset));
  const Kind earlier = kind_of(before);
  const Kind kind = kind_at(text, offset);
  if (stands_alone(earlier) || stands_alone(kind)) return before == '\r' && text[offset] == '\n';
  if (earlier == Kind::prefix || extends(kind)) return true;
  switch (kind) {
    case Kind::joiner:
    case Kind::spacing_mark: return true;
    case Kind::hangul_lead:
    case Kind::hangul_vowel:
    case Kind::hangul_tail:
    case Kind::hangul_syllable: return continues_syllable(before, kind);
    case Kind::consonant: return awaits_consonant({text, offset});
    case Kind::pictograph: return awaits_pictograph({text, offset});
    case Kind::flag_half: return awaits_flag_half({text, offset});
    default: return false;
  }
}

}  // namespace

std::size_t next_grapheme(std::string_view text, std::size_t offset) {
  // What comes before a boundary cannot matter, so a walk never looks back over it.
  offset = std::min(offset, text.size());
  const std::string_view rest = text.substr(offset);
  std::size_t size = next_code_point(rest, 0);
  while (continues_cluster(rest, size)) size = next_code_point(rest, size);
  return offset + size;
}

std::size_t previous_grapheme(std::string_view text, std::size_t offset) {
  offset = previous_code_point(text, offset);
  while (continues_cluster(text, offset)) offset = previous_code_point(text, offset);
  return offset;
}

}  // namespace weft::editing
