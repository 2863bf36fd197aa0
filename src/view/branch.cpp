// The region behind `when`, `match`, `portal` and a mount's root.

#include <weft/base/restore.hpp>

#include "block.hpp"

namespace weft::detail {

Branch* make_branch(std::size_t size) {
  auto* branch = create<Branch>(Kind::binding, size);
  branch->block = create_under<Block>(branch, Kind::plain);
  branch->block->kept = true;
  branch->block->finalize = [](Node* node) { release(static_cast<Block*>(node)); };
  return branch;
}

bool is_showing(const Branch* branch) { return branch->block->id != 0; }

void hide(Branch* branch) noexcept {
  dispose_children(branch->block);
  branch->block->detach = true;
  release(branch->block);
}

void show(Branch* branch, FunctionRef<View()> view) {
  build(branch->block, branch, view);
  or_undo([&] { place(branch->block, branch, nullptr); }, [&] { hide(branch); });
}

}  // namespace weft::detail
