#pragma once

#include <string_view>
#include <vector>

#include "markdown_links.hpp"
#include "markdown_tree.hpp"

namespace weft::commonmark {

/// The content of a paragraph, a heading or a cell.
std::vector<Node> parse_inlines(std::string_view text, References& references);

}  // namespace weft::commonmark
