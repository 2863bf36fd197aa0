#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <weft/view/patch_reader.hpp>

#include "attribute_index.hpp"
#include "block.hpp"
#include "layers.hpp"

namespace weft::document {

struct Page;

/// One turn's patches, with all the memory that they need. Until `commit` the page has gained
/// nothing but capacity, so dropping a turn undoes it. Its own capacity serves the next turn.
class Turn {
 public:
  explicit Turn(Page& page) : page_(page) {}

  /// Drops whatever was staged before. If it fails, nothing is staged.
  void stage(const protocol::Patches& patches);
  void commit() noexcept;

 private:
  struct Step {
    protocol::Op op;
    Node* node = nullptr;
    Block* block = nullptr;
    std::string_view text;
    bool checked = false;
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::uint32_t anchor = 0;
    std::uint32_t caret = 0;
  };

  void drop() noexcept;
  void stage_all(const protocol::Patches& patches);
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
  /// Finds the focus a place, if the commit has left it with none that it can have.
  void mend_focus(const Layers::Change& layers) noexcept;
  void move_focus(const Node* to) noexcept;

  Page& page_;
  std::vector<std::unique_ptr<Block>> unadopted_;
  std::vector<Block*> made_;
  std::vector<Block*> made_by_id_;
  std::vector<Node*> drafted_;
  /// One for each of `drafted_`, and then those that earlier commits replaced, to be used again.
  std::vector<std::unique_ptr<Markup>> drafts_;
  AttributeIndex index_;
  std::size_t focus_commands_ = 0;
  std::size_t scroll_commands_ = 0;
  bool relinks_ = false;  ///< whether any node may be moved or lost

  // In the order that they are applied.
  std::vector<Step> edits_;
  std::vector<Step> releases_;
  std::vector<Step> finishing_;
};

}  // namespace weft::document
