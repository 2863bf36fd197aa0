#pragma once

#include <cstddef>

#include <weft/view/view.hpp>

#include "code_lines.hpp"

namespace weft::detail {

/// A line's text, in the theme's colours. It is whole and in order, whatever the highlighter gave.
View code_spans(CodeLines& lines, std::size_t index);

}  // namespace weft::detail
