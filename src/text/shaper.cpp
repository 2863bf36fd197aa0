#include "shaper.hpp"

#include "boundaries.hpp"
#include "lookups.hpp"
#include "sizes.hpp"

namespace weft::text {
namespace {

constexpr std::size_t max_remembered_word = 255;
constexpr std::size_t max_word_cache_bytes = 8 << 20;
constexpr std::size_t word_entry_overhead = 128;

bool is_tab_or_newline(char byte) { return byte == '\t' || byte == '\n'; }

/// Where the word that has its first letter at `offset` ends.
std::size_t word_end(std::string_view text, std::size_t offset, std::size_t limit, bool at_space) {
  while (offset < limit && !is_tab_or_newline(text[offset])) {
    if (text[offset++] == ' ' && at_space) break;
  }
  return offset;
}

/// With the few characters around it that can join its letters, or let a line start at it.
Word word_in_context(std::string_view text, std::size_t begin, std::size_t end, bool overlaps) {
  constexpr int context = 2;
  std::size_t from = begin;
  std::size_t to = end;
  for (int count = 0; count < context; ++count) {
    if (!overlaps && from > 0) from = character_start(text, from - 1);
    if (to < text.size() && !is_ascii(text[to]) && text[end - 1] != ' ') {
      to += std::max<std::size_t>(character_size(text.substr(to)), 1);
    }
  }
  return {.text = text.substr(from, to - from), .begin = begin - from, .end = end - from};
}

}  // namespace

void Shaper::shape(std::string_view text, const Item& item, const Font& font,
                   std::vector<Piece>& pieces) {
  Typeface& typeface = catalog_.typeface(font);
  const Habits& habits = habits_of(typeface, item.script);
  AsciiPairs* const pairs = item.right_to_left() ? nullptr : habits.pairs.get();
  const std::uint16_t face = typeface.primary->id();
  const float em = em_of(font);

  for (std::size_t offset = item.begin, end = 0; offset < item.end; offset = end) {
    if (is_tab_or_newline(text[offset])) {
      const bool tab = text[offset] == '\t';
      pieces.push_back(Piece{.offset = static_cast<std::uint32_t>(offset),
                             .advance = tab ? Piece::spaces_per_tab * habits.space_advance * em : 0,
                             .face = face,
                             .level = item.level,
                             .kind = tab ? Piece::Kind::tab : Piece::Kind::newline});
      end = offset + 1;
      continue;
    }

    const bool overlaps = offset > item.begin && text[offset - 1] == ' ';
    const std::size_t begin = overlaps ? offset - 1 : offset;
    end = word_end(text, offset, item.end, !habits.joins_words);
    const auto kern_last_space = [&](float advance) {
      pieces.back().advance += (advance - habits.space_advance) * em;
    };

    char last = offset > 0 ? text[offset - 1] : '\0';
    if (pairs != nullptr && is_ascii(last) && pairs->learn(text.substr(begin, end - begin))) {
      if (overlaps) kern_last_space(pairs->advance(' ', text[offset]));
      std::uint8_t earlier = offset > 1 ? text[offset - 2] : '\0';
      for (std::size_t index = offset; index < end; ++index) {
        const char character = text[index];
        const char next = index + 1 < end ? text[index + 1] : AsciiPairs::nothing;
        pieces.push_back(Piece{.offset = static_cast<std::uint32_t>(index),
                               .advance = pairs->advance(character, next) * em,
                               .glyph = pairs->glyph(character),
                               .face = face,
                               .level = item.level,
                               .kind = character == ' ' ? Piece::Kind::space : Piece::Kind::glyph,
                               .may_start_line = may_break_ascii(earlier, last, character)});
        earlier = last;
        last = character;
      }
      continue;
    }

    Word word = word_in_context(text, begin, end, overlaps);
    word.script = item.script;
    word.right_to_left = item.right_to_left();
    std::span<const Piece> shaped = remembered(typeface, word);
    if (overlaps && !shaped.empty()) {
      kern_last_space(shaped.front().advance);
      shaped = shaped.subspan(1);
    }
    for (Piece piece : shaped) {
      piece.offset += begin - word.begin;
      piece.advance *= em;
      piece.level = item.level;
      pieces.push_back(piece);
    }
  }
}

Piece Shaper::symbol(std::string_view character, const Font& font) {
  const std::span<const Piece> pieces =
      remembered(catalog_.typeface(font), {.text = character, .end = character.size()});
  Piece piece = pieces.empty() ? Piece{.kind = Piece::Kind::blank} : pieces.front();
  piece.advance *= em_of(font);
  return piece;
}

Shaper::Habits& Shaper::habits_of(Typeface& typeface, hb_script_t script) {
  const Face& face = *typeface.primary;
  const auto [place, is_new] = habits_.try_emplace(std::uint64_t{face.id()} << 32 | script);
  Habits& habits = place->second;
  if (is_new) {
    const ContextRules rules(face, script);
    const std::uint32_t space = face.glyph_for(' ');
    habits.joins_words = rules.involve(space);
    const std::span<const Piece> alone =
        words_.shape(typeface, {.text = " ", .end = 1, .script = script});
    habits.space_advance = alone.empty() ? 0 : alone.front().advance;
    if (script == HB_SCRIPT_LATIN) {
      habits.pairs = std::make_unique<AsciiPairs>(words_, typeface, rules);
    }
  }
  return habits;
}

std::span<const Piece> Shaper::remembered(Typeface& typeface, const Word& word) {
  if (word.text.size() > max_remembered_word) return words_.shape(typeface, word);

  const std::uint32_t header[] = {
      typeface.id, word.script,
      static_cast<std::uint32_t>(word.begin << 16 | word.end << 1 | word.right_to_left)};
  key_.assign(reinterpret_cast<const char*>(header), sizeof header);
  key_.append(word.text);
  if (const auto found = cache_.find(key_); found != cache_.end()) return found->second;

  // Nothing outside refers to a word, so this need not wait for `Fonts::trim`.
  if (cache_bytes_ > max_word_cache_bytes) {
    cache_.clear();
    cache_bytes_ = 0;
  }
  const std::span<const Piece> pieces = words_.shape(typeface, word);
  cache_bytes_ += word_entry_overhead + key_.size() + pieces.size_bytes();
  return cache_.try_emplace(key_, pieces.begin(), pieces.end()).first->second;
}

}  // namespace weft::text
