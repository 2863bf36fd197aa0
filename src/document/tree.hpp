#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>
#include <weft/view/protocol.hpp>

#include "attribute_index.hpp"
#include "block.hpp"
#include "layers.hpp"

namespace weft::document {

class Viewer;
class Watcher;

/// Owns the blocks. Apart from `reserve`, nothing that a commit calls here allocates.
class Tree {
 public:
  Tree();
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const Node& root() const { return blocks_.front()->first(); }
  Block* find(protocol::BlockId id) const;

  /// Makes room to adopt these blocks, and to release `releases` more.
  void reserve(std::span<const std::unique_ptr<Block>> blocks, std::size_t releases);
  void adopt(std::unique_ptr<Block> block) noexcept;
  /// Unlinks the block's nodes from all others. They stay readable until `free_released`.
  void release(Block& block) noexcept;
  void free_released() noexcept;

  /// The blocks with a listener for events anywhere, oldest first. Some may be released.
  std::span<Block* const> listening_anywhere() const { return listening_anywhere_; }

  /// Leaves `markup` with the element's earlier one, if that was its own. The new one's entries are
  /// the caller's to index.
  void swap_markup(const Node& element, std::unique_ptr<Markup>& markup) noexcept;
  /// Adds or removes a boolean attribute at once, for a default action.
  void toggle_attribute(const Node& element, std::string_view name);

  AttributeIndex index;
  Layers layers;
  Viewer* viewer = nullptr;
  Watcher* watcher = nullptr;

 private:
  std::vector<std::unique_ptr<Block>> blocks_;  ///< by id
  std::vector<std::unique_ptr<Block>> released_;
  std::vector<Block*> listening_anywhere_;
};

}  // namespace weft::document
