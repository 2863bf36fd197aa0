#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include <weft/text/font.hpp>

#include "catalog.hpp"
#include "glyph_cache.hpp"
#include "itemizer.hpp"
#include "shaper.hpp"

namespace weft::text {

/// Neighbouring pieces of one bidi level.
struct LevelRun {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint8_t level = 0;
};

/// What all of a thread's text shares.
struct Engine {
  Catalog catalog;
  Itemizer itemizer;
  Shaper shaper{catalog};
  GlyphCache glyphs;
  std::unordered_map<std::uint64_t, FontMetrics> metrics;
  std::vector<LevelRun> visual_runs;  ///< room for the line that is being walked
};

}  // namespace weft::text
