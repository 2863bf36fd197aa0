#pragma once

#include <cstddef>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/text/paragraph.hpp>

#include "lines.hpp"
#include "visual_order.hpp"

namespace weft::text {

/// No glyph is taken to reach further than this above or below its baseline.
double vertical_reach(const Font& font);

/// Draws the lines that are known. They start at `top`, in CSS pixels below the target's origin.
void add_glyphs(const Lines& lines, double top, const Target& target, std::vector<Glyph>& glyphs);

geometry::Rect ink_of(const Lines& lines);

/// Adds the fragments of one line that show the bytes from `begin` to `end`.
void add_fragments(const Lines& lines, const Line& line, std::size_t begin, std::size_t end,
                   White white, std::vector<Fragment>& fragments);

}  // namespace weft::text
