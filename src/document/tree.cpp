#include "tree.hpp"

#include <algorithm>

#include "links.hpp"
#include "viewing.hpp"

namespace weft::document {
namespace {

/// Block 0: a body that holds the container and the portal layer, which patches call 0 and 1.
std::shared_ptr<const Shape> host_shape() {
  return std::make_shared<const Shape>(Shape{
      .parts = {{.tag = "body"}, {.parent = 0, .tag = "div"}, {.parent = 0, .tag = "div"}},
      .kept = {1, 2},
  });
}

bool listens_anywhere(const std::unique_ptr<Block>& block) {
  return !block->nodes.empty() && (block->shape->listener_flags & protocol::anywhere) != 0;
}

template <class T>
void make_room(std::vector<T>& list, std::size_t more) {
  if (list.size() + more > list.capacity()) list.reserve(list.size() + std::max(more, list.size()));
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

void Tree::reserve(std::span<const std::unique_ptr<Block>> blocks, std::size_t releases) {
  std::size_t size = blocks_.size();
  for (const auto& block : blocks) size = std::max(size, std::size_t{block->id} + 1);
  blocks_.resize(size);
  make_room(released_, releases);
  make_room(listening_anywhere_, std::ranges::count_if(blocks, listens_anywhere));
}

void Tree::adopt(std::unique_ptr<Block> block) noexcept {
  if (listens_anywhere(block)) listening_anywhere_.push_back(block.get());
  const protocol::BlockId id = block->id;
  blocks_[id] = std::move(block);
}

void Tree::release(Block& block) noexcept {
  for (const Node& node : block.nodes) tell_released(node);
  for (Node& node : block.nodes) {
    index.remove(node);
    detach_children(node);
    detach({node, node});
  }
  block.released = true;
  released_.push_back(std::move(blocks_[block.id]));
}

void Tree::free_released() noexcept {
  if (std::ranges::any_of(released_, listens_anywhere)) {
    std::erase_if(listening_anywhere_, [](const Block* each) { return each->released; });
  }
  released_.clear();
}

void Tree::swap_markup(const Node& element, std::unique_ptr<Markup>& markup) noexcept {
  index.remove(element);
  Node& node = element.block->nodes[element.block->index_of(element)];
  node.markup = markup.get();
  node.own_markup.swap(markup);
  tell_changed(node);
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
  swap_markup(element, markup);
  index.absorb(entries);
}

}  // namespace weft::document
