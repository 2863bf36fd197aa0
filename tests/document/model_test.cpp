#include <gtest/gtest.h>
// RapidCheck uses std::aligned_storage, and Clang reports that even from a system header.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "rig.hpp"

namespace weft::document {
namespace {

std::size_t below(std::size_t limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, limit));
}

/// Every block is `<p>text ...</p> ... <hr/>`, with other blocks at either run of dots. The model
/// knows only where each block is, and works out the markup from scratch.
class Model {
 public:
  explicit Model(Rig& rig) : rig_(rig) {
    rig.define(template_id, shape);
    blocks_[root] = {};
  }

  void edit() {
    const BlockId id = any_block();
    switch (id == root ? 0 : below(8)) {
      case 0:
      case 1:
      case 2: make(); break;
      case 3: move(id); break;
      case 4: rewrite(id); break;
      case 5: rename(id); break;
      case 6: take_out(id), discard(id, Op::remove); break;
      default: clear(id);
    }
  }

  void end_turn() {
    // Releases come last, in any order.
    while (!releases_.empty()) {
      std::swap(releases_[below(releases_.size())], releases_.back());
      const auto [op, id] = releases_.back();
      rig_.command(op, {id});
      free_ids_.push_back(id);
      releases_.pop_back();
    }
    rig_.flush();
  }

  std::string markup() const { return markup(blocks_.at(root).inside); }

 private:
  static constexpr BlockId root = 0;
  static constexpr BlockId template_id = 1;
  static constexpr std::string_view shape = "<p>|</p><hr/>";

  struct Entry {
    std::string text;
    std::string name;
    bool cleared = false;  ///< which detaches its own text too
    std::vector<BlockId> inside;
    std::vector<BlockId> between;
  };

  BlockId any_block() const {
    return std::next(blocks_.begin(), static_cast<std::ptrdiff_t>(below(blocks_.size())))->first;
  }

  BlockId new_id() {
    if (free_ids_.empty()) return next_id_++;
    const BlockId id = free_ids_.back();
    free_ids_.pop_back();
    return id;
  }

  bool holds(BlockId outer, BlockId inner) const {
    const auto deeper = [&](BlockId each) { return holds(each, inner); };
    const Entry& entry = blocks_.at(outer);
    return outer == inner || std::ranges::any_of(entry.inside, deeper) ||
           std::ranges::any_of(entry.between, deeper);
  }

  void make() {
    const BlockId id = new_id();
    const std::size_t way = below(8);
    if (way == 0) return void(releases_.emplace_back(Op::release, id));  // never made
    if (way % 2 == 0) {
      rig_.build(id, shape);
    } else {
      rig_.command(Op::clone, {id}, template_id);
    }
    blocks_[id] = {};
    if (way != 1) move(id);  // else it stays unplaced, though others may go inside it
  }

  void take_out(BlockId id) {
    for (auto& [other, entry] : blocks_) {
      std::erase(entry.inside, id);
      std::erase(entry.between, id);
    }
  }

  void move(BlockId id) {
    const BlockId owner = any_block();
    if (holds(id, owner)) return;
    take_out(id);
    const bool between = owner != root && below(2) == 0;
    auto& list = between ? blocks_[owner].between : blocks_[owner].inside;
    const std::size_t at = below(list.size() + 1);
    if (at < list.size()) {
      rig_.command(Op::insert_before, {list[at]}, id);
    } else if (between) {
      rig_.command(Op::insert_before, {owner, 2}, id);
    } else {
      rig_.append({owner}, id);
    }
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(at), id);
  }

  void rewrite(BlockId id) {
    blocks_[id].text = std::string(below(30), static_cast<char>('a' + (id % 26)));
    rig_.write(Op::set_text, {id, 1}, blocks_[id].text);
  }

  void rename(BlockId id) {
    blocks_[id].name = std::string(below(3), 'n');
    if (blocks_[id].name.empty()) {
      rig_.remove_attribute({id}, "id");
    } else {
      rig_.set_attribute({id}, "id", blocks_[id].name);
    }
  }

  void discard(BlockId id, Op op) {
    releases_.emplace_back(op, id);
    const Entry entry = std::move(blocks_.extract(id).mapped());
    for (const auto& list : {entry.inside, entry.between}) {
      for (const BlockId nested : list) discard(nested, below(2) == 0 ? Op::remove : Op::release);
    }
  }

  void clear(BlockId id) {
    rig_.command(Op::clear, {id});
    blocks_[id].cleared = true;
    for (const BlockId nested : std::exchange(blocks_[id].inside, {})) {
      discard(nested, below(2) == 0 ? Op::remove : Op::release);
    }
  }

  std::string markup(const std::vector<BlockId>& list) const {
    std::string out;
    for (const BlockId id : list) {
      const Entry& entry = blocks_.at(id);
      out += entry.name.empty() ? "<p>" : "<p id='" + entry.name + "'>";
      out += (entry.cleared ? "" : entry.text) + markup(entry.inside) + "</>";
      out += markup(entry.between) + "<hr></>";
    }
    return out;
  }

  Rig& rig_;
  std::map<BlockId, Entry> blocks_;
  std::vector<std::pair<Op, BlockId>> releases_;
  std::vector<BlockId> free_ids_;
  BlockId next_id_ = template_id + 1;
};

bool links_agree(const Node& root) {
  return std::ranges::all_of(Descendants(root), [](const Node& node) {
    return (node.previous ? node.previous->next : node.parent->first_child) == &node &&
           (node.next ? node.next->previous : node.parent->last_child) == &node &&
           (!node.next || node.next->parent == node.parent);
  });
}

const Node* scan_for_id(const Node& root, std::string_view id) {
  for (const Node& node : Descendants(root)) {
    if (node.attribute("id") == id) return &node;
  }
  return nullptr;
}

void follow_random_turns() {
  Rig rig;
  Model model(rig);
  const Node& root = rig.document.root();
  for (std::size_t turns = below(12); turns > 0; --turns) {
    for (std::size_t edits = below(12); edits > 0; --edits) {
      model.edit();
      if (below(8) == 0) rig.document.stage(rig.patches());  // a turn that then fails
    }
    model.end_turn();
    RC_ASSERT(rig.markup() == model.markup());
    RC_ASSERT(links_agree(root));
    for (const char* id : {"n", "nn"}) {
      RC_ASSERT(rig.document.element_by_id(id) == scan_for_id(root, id));
    }
  }
}

TEST(Patches, AgreeWithASlowModel) {
  const auto result =
      rc::detail::checkTestable(follow_random_turns, rc::detail::TestMetadata{},
                                rc::detail::TestParams{.seed = 20250701, .maxSuccess = 300});
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace
}  // namespace weft::document
