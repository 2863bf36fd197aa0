#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <weft/view/patch_reader.hpp>

#include "attribute_index.hpp"
#include "block.hpp"

namespace weft::document {

struct Page;

/// One turn's patches, with all the memory that they need. Until `commit` the page has gained
/// nothing but capacity, so dropping a turn undoes it.
class Turn {
 public:
  Turn(Page& page, const protocol::Patches& patches);
  void commit() noexcept;

 private:
  struct Step {
    protocol::Op op;
    Node* node = nullptr;
    Block* block = nullptr;
    std::string_view text;
    bool checked = false;
  };

  void stage(const protocol::Command& command);
  Block& stage_block(protocol::BlockId id, std::shared_ptr<const Shape> shape);
  void stage_value(Node& node, std::string_view value);
  void stage_release(const protocol::Command& command);
  void stage_index();

  Block* find(protocol::BlockId id) const;
  Block& block(protocol::BlockId id) const;
  Block& placeable(protocol::BlockId id) const;
  Node& node(protocol::NodeRef ref) const;
  Markup& draft(Node& element);

  void commit_markup() noexcept;
  void apply(const Step& step) noexcept;
  void forget_lost_nodes() noexcept;
  void move_focus(const Node* to) noexcept;

  Page& page_;
  std::unordered_map<protocol::BlockId, std::unique_ptr<Block>> unadopted_;
  std::vector<Block*> made_;
  std::unordered_map<Node*, std::unique_ptr<Markup>> drafts_;
  AttributeIndex index_;
  protocol::BlockId highest_id_ = 0;
  std::size_t focus_moves_ = 1;  ///< the focused element may be hidden, with no command to say so

  // In the order that they are applied.
  std::vector<Step> edits_;
  std::vector<Step> releases_;
  std::vector<Step> finishing_;
};

}  // namespace weft::document
