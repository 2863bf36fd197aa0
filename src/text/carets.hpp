#pragma once

#include <optional>

#include <weft/text/flow.hpp>

#include "lines.hpp"

/// Carets on one line. Their offsets count from the start of its paragraph.
namespace weft::text {

double caret_x(const Lines& lines, const Line& line, Caret caret);

/// The caret nearest to `x`, which may be infinite.
Caret caret_near(const Lines& lines, const Line& line, double x);

/// The caret past the grapheme that is shown to one side, if the line has one there.
std::optional<Caret> caret_past(const Lines& lines, const Line& line, Caret caret, bool left);

}  // namespace weft::text
