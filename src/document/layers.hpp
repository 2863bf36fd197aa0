#pragma once

#include <span>
#include <vector>

#include <weft/document/document.hpp>

#include "attribute_index.hpp"

namespace weft::document {

/// The layers, in the order that they appeared.
class Layers {
 public:
  /// What a commit has done to them.
  struct Change {
    const Node* way_back = nullptr;  ///< where one that has ended would return the focus
    bool appeared = false;           ///< whether one that traps it has
  };

  /// After this, `follow` cannot allocate for the layers among these.
  void reserve(const AttributeIndex& staged);
  /// Call it after each commit that moves nodes, with what still has the focus.
  Change follow(const AttributeIndex& index, const Node* focused) noexcept;

  std::span<const Layer> all() const { return layers_; }
  bool has_trap() const;
  /// The foremost layer that traps the focus where `node` is, or null. With a viewer, each window
  /// has its own.
  const Node* trap_over(const Node& node) const;

 private:
  std::vector<Layer> layers_;
};

}  // namespace weft::document
