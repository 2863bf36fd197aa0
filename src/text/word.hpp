#pragma once

#include <hb.h>

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <weft/base/owned.hpp>

#include "boundaries.hpp"
#include "catalog.hpp"
#include "characters.hpp"
#include "piece.hpp"

namespace weft::text {

/// The bytes from `begin` to `end` of `text`, whose rest is only there to be joined with.
struct Word {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
  hb_script_t script = HB_SCRIPT_LATIN;
  bool right_to_left = false;
};

/// Shapes any text the slow way, with font fallback and HarfBuzz.
class WordShaper {
 public:
  explicit WordShaper(Catalog& catalog) : catalog_(catalog) {}

  /// The pieces are measured in ems, and last until the next call.
  std::span<const Piece> shape(Typeface& typeface, const Word& word);

 private:
  /// Indices into `characters_`, or into the buffer's glyphs.
  struct Range {
    std::size_t begin;
    std::size_t end;
  };

  std::size_t grapheme_end(std::size_t begin, std::size_t limit) const;
  void shape_in(const Face& face, const Word& word, Range characters);
  void add_cluster(const Face& face, bool right_to_left, Range characters, Range glyphs);

  Catalog& catalog_;
  Owned<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
  Characters characters_;
  std::vector<Boundary> boundaries_;
  std::vector<Piece> pieces_;
};

}  // namespace weft::text
