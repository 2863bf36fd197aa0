#include "block.hpp"

#include <utility>

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

#include "classes.hpp"
#include "shape.hpp"

namespace weft::detail {
namespace {

void fill(Block* block, Hole hole) {
  Stream& stream = *block->stream;
  // Whatever starts below may describe more, which moves the parts.
  const Part part = stream.description.parts[hole.part];
  const NodeRef node{.block = block->id, .node = hole.node};
  if (part.kind == PartKind::value) {
    write_first(stream, node, part.use, part.name, stream.description.text(part));
  } else if (part.kind == PartKind::absent) {
    write_first(stream, node, part.use, part.name, {});
  } else if (part.kind == PartKind::listener) {
    block->listeners[hole.node] = part.node;
  } else if (part.kind == PartKind::binding) {
    auto* binding = static_cast<Binding*>(resolve(part.node, {}));
    binding->block = block;
    binding->node = hole.node;
    binding->use = part.use;
    binding->name = part.name;
    if (gives_classes(part.use)) join_class_sources(binding, stream.description, hole.properties);
    start(binding);
  } else {
    auto* region = static_cast<Region*>(resolve(part.node, {}));
    region->stream = &stream;
    region->place = {.node = node, .inside = hole.inside, .alone = hole.alone, .svg = hole.svg};
    const Node* owner = region->owner;
    while (owner->kind == Kind::context) owner = owner->owner;
    region->scoped = owner != block;
    start(region);
  }
}

/// Pops what a block pushed onto the description's stacks.
class [[nodiscard]] DescriptionMark {
 public:
  explicit DescriptionMark(Description& description)
      : description_(description),
        parts_(description.parts.size()),
        data_(description.data.size()),
        holes_(description.holes.size()) {}
  DescriptionMark(const DescriptionMark&) = delete;
  DescriptionMark& operator=(const DescriptionMark&) = delete;

  ~DescriptionMark() {
    description_.parts.truncate(parts_);
    description_.data.truncate(data_);
    description_.holes.truncate(holes_);
  }

  std::size_t first_hole() const { return holes_; }

 private:
  Description& description_;
  std::size_t parts_, data_, holes_;
};

}  // namespace

void build(Block* block, const Region* region, FunctionRef<View()> view) {
  Stream& stream = *region->stream;
  Description& description = stream.description;
  const DescriptionMark mark(description);
  const bool svg = region->place.svg && !region->portal;
  block->stream = &stream;
  block->id = stream.acquire(block);
  block->detach = region->portal || region->scoped;
  count(Metric::scopes_created);
  const auto make = [&] {
    const PartList siblings = describe(description, block, view);
    if (const std::uint32_t listeners = send_shape(stream, block->id, siblings, svg)) {
      block->listeners = static_cast<Handle*>(allocate(listeners * sizeof(Handle)));
      block->listener_count = listeners;
    }
    // Before the holes are filled, so that a portal within this one comes after it, and on top.
    if (region->portal) stream.emit(Op::append, protocol::portal_layer, block->id);
    const std::size_t end = description.holes.size();
    for (std::size_t i = mark.first_hole(); i < end; ++i) fill(block, description.holes[i]);
  };
  or_undo(make, [&] {
    dispose_children(block);
    release(block);
  });
}

void place(const Block* block, const Region* region, const Block* before) {
  Stream& stream = *region->stream;
  if (before) {
    stream.emit(Op::insert_before, {.block = before->id}, block->id);
  } else if (!region->portal) {
    const Place& end = region->place;
    stream.emit(end.inside ? Op::append : Op::insert_before, end.node, block->id);
  }
}

void release(Block* block) noexcept {
  if (block->id == 0) return;
  count(Metric::scopes_disposed);
  block->stream->release(std::exchange(block->id, 0), block->detach);
  if (const std::uint32_t listeners = std::exchange(block->listener_count, 0)) {
    deallocate(static_cast<void*>(block->listeners), listeners * sizeof(Handle));
  }
}

View region_view(Region* region, bool (*compute)(Computation*)) {
  region->compute = compute;
  return View(node_part(PartKind::region, region));
}

}  // namespace weft::detail
