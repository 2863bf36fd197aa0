#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>

namespace weft::document {

/// The ARIA role, explicit or implicit: "generic" for a plain box, "none" for a presentational
/// element, and empty for text or an element that has no role. An image's is "img".
std::string_view role_of(const Node& node);

/// The accessible name, with its white space folded.
std::string accessible_name(const Node& node);

/// The folded text of each thing that labels the element: its `aria-labelledby`, its `aria-label`,
/// and each of its `<label>`s.
std::vector<std::string> labels_of(const Node& node);

/// The accessibility tree from `node` down, as indented lines such as `checkbox "Milk" [checked]`.
/// Plain boxes are left out unless they have a test id. A last line says if there is more.
std::string accessibility_tree(const Node& node, std::size_t max_lines = std::string::npos);

/// The part of the whole tree that surrounds `node`, whose line is marked.
std::string accessibility_tree_around(const Node& node, std::size_t max_lines = 30);

}  // namespace weft::document
