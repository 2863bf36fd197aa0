#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>
#include <weft/view/protocol.hpp>

#include "markup.hpp"

namespace weft::document {

class Tree;

struct Listener {
  std::string_view event;
  std::uint32_t flags = 0;  ///< `protocol::ListenFlags`
  std::uint32_t index = 0;  ///< among its block's
};

/// A decoded shape, shared by a template and all its clones.
struct Shape {
  static constexpr std::size_t top_level = -1;

  struct Part {
    std::size_t parent = top_level;
    std::string_view tag;
    bool svg = false;
    std::string text;
    Markup markup;
    std::vector<style::Term> style;
    std::vector<Listener> listeners;
  };

  std::vector<Part> parts;  ///< in tree order
  std::vector<std::size_t> kept;
  std::size_t last_top_level = 0;
  std::uint32_t listener_count = 0;
  std::uint32_t listener_flags = 0;  ///< those that any of its listeners has
};

std::shared_ptr<const Shape> read_shape(std::span<const protocol::Word> words);
void append_terms(std::vector<style::Term>& terms, std::span<const protocol::Word> words);

/// The nodes made from one shape, or with no nodes, a template.
struct Block {
  /// Makes the nodes, linked to each other and to nothing else.
  void instantiate();

  Node& first() { return nodes.front(); }
  Node& last() { return nodes[shape->last_top_level]; }
  std::size_t index_of(const Node& node) const { return &node - nodes.data(); }

  const Tree* tree = nullptr;
  protocol::BlockId id = 0;
  std::shared_ptr<const Shape> shape;
  std::vector<Node> nodes;  ///< one for each of the shape's parts
  std::vector<bool> spent;  ///< by listener, if any is `once`: whether it has run
  bool fresh = true;        ///< until the end of the commit that shows it
  bool released = false;
};

inline const Shape::Part& part_of(const Node& node) {
  return node.block->shape->parts[node.block->index_of(node)];
}

inline const Tree& tree_of(const Node& node) { return *node.block->tree; }

/// Counts a write, unless it gives a new node its first value.
inline void count_update(const Node& node) noexcept {
  if (!node.block->fresh) ++node.updates;
}

}  // namespace weft::document
