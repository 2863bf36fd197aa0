#include "tree.hpp"

#include <algorithm>

#include "links.hpp"

namespace weft::document {
namespace {

/// Block 0: a body that holds the container and the portal layer, which patches call 0 and 1.
std::shared_ptr<const Shape> host_shape() {
  return std::make_shared<const Shape>(Shape{
      .parts = {{.tag = "body"}, {.parent = 0, .tag = "div"}, {.parent = 0, .tag = "div"}},
      .kept = {1, 2},
  });
}

}  // namespace

Tree::Tree() {
  blocks_.push_back(
      std::make_unique<Block>(Block{.tree = this, .shape = host_shape(), .fresh = false}));
  blocks_.front()->instantiate();
}

Block* Tree::find(protocol::BlockId id) const {
  return id < blocks_.size() ? blocks_[id].get() : nullptr;
}

void Tree::reserve(protocol::BlockId highest, std::size_t releases) {
  if (highest >= blocks_.size()) blocks_.resize(std::size_t{highest} + 1);
  const std::size_t needed = released_.size() + releases;
  if (needed > released_.capacity()) released_.reserve(std::max(needed, 2 * released_.size()));
}

void Tree::adopt(std::unique_ptr<Block> block) noexcept {
  const protocol::BlockId id = block->id;
  blocks_[id] = std::move(block);
}

void Tree::release(Block& block) noexcept {
  for (Node& node : block.nodes) {
    index.remove(node);
    detach_children(node);
    detach({node, node});
  }
  block.released = true;
  released_.push_back(std::move(blocks_[block.id]));
}

void Tree::replace_markup(const Node& element, std::unique_ptr<Markup> markup) noexcept {
  index.remove(element);
  Node& node = element.block->nodes[element.block->index_of(element)];
  node.markup = markup.get();
  node.own_markup = std::move(markup);
}

void Tree::toggle_attribute(const Node& element, std::string_view name) {
  auto markup = std::make_unique<Markup>(*element.markup);
  if (element.has(name)) {
    markup->remove_attribute(name);
  } else {
    markup->set_attribute(name, "");
  }
  AttributeIndex entries;
  entries.add(element, *markup);
  replace_markup(element, std::move(markup));
  index.absorb(entries);
}

}  // namespace weft::document
