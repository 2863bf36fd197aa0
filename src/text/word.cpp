#include "word.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace weft::text {
namespace {

constexpr std::uint32_t soft_hyphen = 0xAD;
constexpr std::uint32_t ideographic_space = 0x3000;
constexpr std::uint32_t word_joiner = 0x2060;

/// HarfBuzz's time is quadratic in a run of marks, so a longer grapheme is shaped in parts.
constexpr std::size_t max_grapheme_length = 64;

/// Chromium shows these as nothing, and other control characters as a missing glyph.
bool is_hidden_separator(std::uint32_t code) {
  return code == '\r' || code == '\f' || code == 0x2028 || code == 0x2029;
}

Piece::Kind kind_of(std::span<const std::uint32_t> cluster) {
  if (cluster.front() == soft_hyphen) return Piece::Kind::soft_hyphen;
  const bool space = cluster.front() == ' ' || cluster.front() == ideographic_space;
  return space && cluster.size() == 1 ? Piece::Kind::space : Piece::Kind::glyph;
}

int shift_for(float ems) {
  return std::clamp<long>(std::lround(ems * Piece::shifts_per_em), -Piece::max_shift,
                          Piece::max_shift);
}

}  // namespace

std::span<const Piece> WordShaper::shape(Typeface& typeface, const Word& word) {
  pieces_.clear();
  characters_.decode(word.text);
  find_boundaries(characters_.codes, boundaries_);
  std::ranges::replace_if(characters_.codes, is_hidden_separator, word_joiner);

  const std::size_t end = characters_.index_at(word.end);
  std::size_t begin = characters_.index_at(word.begin);
  const Face* face = nullptr;
  for (std::size_t index = begin, next = 0; index < end; index = next) {
    next = grapheme_end(index, end);
    const Face& best =
        catalog_.face_for(typeface, std::span(characters_.codes).subspan(index, next - index));
    if (face != nullptr && face != &best) {
      shape_in(*face, word, {.begin = begin, .end = index});
      begin = index;
    }
    face = &best;
    if (next - index == max_grapheme_length) {
      shape_in(*std::exchange(face, nullptr), word, {.begin = begin, .end = next});
      begin = next;
    }
  }
  if (face != nullptr) shape_in(*face, word, {.begin = begin, .end = end});
  return pieces_;
}

std::size_t WordShaper::grapheme_end(std::size_t begin, std::size_t limit) const {
  limit = std::min(limit, begin + max_grapheme_length);
  std::size_t end = begin + 1;
  while (end < limit && !boundaries_[end].grapheme) ++end;
  return end;
}

void WordShaper::shape_in(const Face& face, const Word& word, Range characters) {
  hb_buffer_t* buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, characters_.codes.data(), characters_.codes.size(),
                           characters.begin, characters.end - characters.begin);
  hb_buffer_set_script(buffer, word.script);
  hb_buffer_set_direction(buffer, word.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);

  unsigned count = 0;
  hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  for (unsigned index = 1; index < count; ++index) {
    if (!boundaries_[glyphs[index].cluster].grapheme) {
      glyphs[index].cluster = glyphs[index - 1].cluster;
    }
  }
  if (face.drawing_face() != nullptr) {
    hb_shape_full(face.shaping_font(), buffer, nullptr, 0, harfbuzz_shapers);
    if (word.right_to_left) hb_buffer_reverse(buffer);
  }

  glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  for (std::size_t first = 0, last = 0; first < count; first = last) {
    const std::size_t begin = glyphs[first].cluster;
    while (last < count && glyphs[last].cluster <= begin) ++last;
    add_cluster(face, word.right_to_left,
                {.begin = begin, .end = last < count ? glyphs[last].cluster : characters.end},
                {.begin = first, .end = last});
  }
}

/// The graphemes of a ligature share its width evenly, and the leftmost gets its glyphs.
void WordShaper::add_cluster(const Face& face, bool right_to_left, Range characters, Range glyphs) {
  const hb_glyph_info_t* ids = hb_buffer_get_glyph_infos(buffer_.get(), nullptr);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer_.get(), nullptr);
  const Piece::Kind kind = kind_of(
      std::span(characters_.codes).subspan(characters.begin, characters.end - characters.begin));

  float width = 0;
  for (std::size_t index = glyphs.begin; index < glyphs.end; ++index) {
    width += face.advance_in_ems(positions[index].x_advance);
  }
  const auto others = std::count_if(boundaries_.begin() + characters.begin + 1,
                                    boundaries_.begin() + characters.end,
                                    [](Boundary boundary) { return boundary.grapheme; });
  const float share = width / static_cast<float>(others + 1);

  const std::size_t cluster = pieces_.size();
  for (std::size_t index = characters.begin, next = 0; index < characters.end; index = next) {
    next = grapheme_end(index, characters.end);
    const std::uint32_t offset = characters_.offsets[index];
    if (right_to_left ? next != characters.end : index != characters.begin) {
      pieces_.push_back(Piece{.offset = offset,
                              .advance = share,
                              .face = face.id(),
                              .kind = Piece::Kind::blank,
                              .starts_cluster = false});
      continue;
    }
    const std::size_t first = pieces_.size();
    for (std::size_t glyph = glyphs.begin; glyph < glyphs.end; ++glyph) {
      pieces_.push_back(Piece{.offset = offset,
                              .advance = face.advance_in_ems(positions[glyph].x_advance),
                              .glyph = static_cast<std::uint16_t>(ids[glyph].codepoint),
                              .face = face.id(),
                              .shift_right = shift_for(face.in_ems(positions[glyph].x_offset)),
                              .shift_up = shift_for(face.in_ems(positions[glyph].y_offset)),
                              .kind = kind,
                              .starts_grapheme = glyph == glyphs.begin,
                              .starts_cluster = false});
    }
    (right_to_left ? pieces_[first] : pieces_.back()).advance -= width - share;
  }
  pieces_[cluster].starts_cluster = true;
  pieces_[cluster].may_start_line = boundaries_[characters.begin].line;
}

}  // namespace weft::text
