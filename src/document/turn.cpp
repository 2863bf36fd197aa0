#include "turn.hpp"

#include <algorithm>
#include <string>

#include <weft/base/error.hpp>
#include <weft/document/state.hpp>

#include "field.hpp"
#include "links.hpp"
#include "page.hpp"
#include "portable.hpp"

namespace weft::document {
namespace {

using protocol::Op;

[[noreturn]] void reject(protocol::BlockId id, std::string_view why) {
  fail({"bad-patch: block ", std::to_string(id), " ", why});
}

Run run_of(Block& block) { return {block.first(), block.last()}; }

void write_text(Node& node, std::string_view text) noexcept {
  if (node.text == text) return;
  node.text = text;
  if (node.block->fresh) return;
  for (const Node* above = &node; above; above = above->parent) count_update(*above);
}

}  // namespace

Turn::Turn(Page& page, const protocol::Patches& patches) : page_(page) {
  for (protocol::CommandReader reader(patches); !reader.done();) {
    const protocol::Command command = reader.next();
    if (page.options.portable_only) require_portable(command);
    stage(command);
  }
  stage_index();
  page.tree.reserve(highest_id_, releases_.size());
  page.unannounced.reserve(page.unannounced.size() + focus_moves_);
}

void Turn::stage(const protocol::Command& command) {
  const auto [op, target, operand, name, text, body] = command;
  switch (op) {
    case Op::build: stage_block(target.block, read_shape(body)).instantiate(); break;
    case Op::define: stage_block(target.block, read_shape(body)); break;
    case Op::clone: stage_block(target.block, block(operand).shape).instantiate(); break;
    case Op::insert_before:
    case Op::append:
      edits_.push_back({.op = op, .node = &node(target), .block = &placeable(operand)});
      break;
    case Op::clear: edits_.push_back({.op = op, .node = &node(target)}); break;
    case Op::remove:
    case Op::release: stage_release(command); break;
    case Op::set_text: {
      Node& written = node(target);
      if (!written.is_text()) reject(target.block, "is given text for a node that is an element");
      written.text.reserve(text.size());
      edits_.push_back({.op = op, .node = &written, .text = text});
      break;
    }
    case Op::set_attribute: draft(node(target)).set_attribute(name, text); break;
    case Op::remove_attribute: draft(node(target)).remove_attribute(name); break;
    case Op::add_classes: draft(node(target)).add_classes(text); break;
    case Op::remove_classes: draft(node(target)).remove_classes(text); break;
    case Op::set_style: draft(node(target)).reactive_style = read_terms(body); break;
    case Op::set_value: stage_value(node(target), text); break;
    case Op::focus: ++focus_moves_; [[fallthrough]];
    case Op::set_checked:
    case Op::scroll_to:
    case Op::scroll_into_view:
      finishing_.push_back({.op = op, .node = &node(target), .checked = operand != 0});
      break;
  }
}

Block& Turn::stage_block(protocol::BlockId id, std::shared_ptr<const Shape> shape) {
  if (find(id)) reject(id, "is made twice");
  auto made =
      std::make_unique<Block>(Block{.tree = &page_.tree, .id = id, .shape = std::move(shape)});
  made_.push_back(made.get());
  unadopted_.emplace(id, std::move(made));
  highest_id_ = std::max(highest_id_, id);
  return *made_.back();
}

void Turn::stage_value(Node& node, std::string_view value) {
  if (!node.field) {
    // On a progress bar, an option or a button, the property is the attribute.
    draft(node).set_attribute("value", value);
    return;
  }
  reserve_value(*node.field, value.size());
  finishing_.push_back({.op = Op::set_value, .node = &node, .text = value});
}

void Turn::stage_release(const protocol::Command& command) {
  const protocol::BlockId id = command.target.block;
  if (id == protocol::container.block) reject(id, "is the host's, and cannot be released");
  if (Block* found = find(id)) releases_.push_back({.op = command.op, .block = found});
}

void Turn::stage_index() {
  for (const auto& [element, markup] : drafts_) index_.add(*element, *markup);
  for (Block* made : made_) {
    for (Node& each : made->nodes) {
      if (!drafts_.contains(&each)) index_.add(each, *each.markup);
    }
  }
}

Block* Turn::find(protocol::BlockId id) const {
  if (Block* shown = page_.tree.find(id)) return shown;
  const auto found = unadopted_.find(id);
  return found == unadopted_.end() ? nullptr : found->second.get();
}

Block& Turn::block(protocol::BlockId id) const {
  Block* found = find(id);
  if (!found) reject(id, "does not exist");
  return *found;
}

Block& Turn::placeable(protocol::BlockId id) const {
  Block& found = block(id);
  if (id == protocol::container.block || found.nodes.empty()) reject(id, "cannot be placed");
  return found;
}

Node& Turn::node(protocol::NodeRef ref) const {
  Block& owner = block(ref.block);
  const auto& kept = owner.shape->kept;
  if (owner.nodes.empty() || ref.node >= kept.size()) reject(ref.block, "keeps no such node");
  return owner.nodes[kept[ref.node]];
}

Markup& Turn::draft(Node& element) {
  auto& markup = drafts_[&element];
  if (!markup) markup = std::make_unique<Markup>(*element.markup);
  return *markup;
}

void Turn::commit() noexcept {
  for (auto& [id, made] : unadopted_) page_.tree.adopt(std::move(made));
  commit_markup();
  for (const Step& step : edits_) apply(step);
  for (const Step& step : releases_) apply(step);
  forget_lost_nodes();
  for (const Step& step : finishing_) apply(step);
  if (page_.focused) page_.tab_start = {.node = page_.focused};
  if (page_.focused && !is_focusable(*page_.focused)) move_focus(nullptr);
  for (Block* made : made_) made->fresh = false;
}

void Turn::commit_markup() noexcept {
  for (auto& [element, markup] : drafts_) {
    if (element->has("disabled") != markup->attribute("disabled").has_value()) {
      count_update(*element);
    }
    page_.tree.replace_markup(*element, std::move(markup));
  }
  page_.tree.index.absorb(index_);
}

void Turn::apply(const Step& step) noexcept {
  const auto vacate = [&](Run run) {
    page_.tab_start.step_out_of(run);
    return run;
  };
  switch (step.op) {
    case Op::insert_before: insert_before(vacate(run_of(*step.block)), *step.node); break;
    case Op::append: append(vacate(run_of(*step.block)), *step.node); break;
    case Op::clear:
      if (step.node->first_child) detach(vacate({*step.node->first_child, *step.node->last_child}));
      break;
    case Op::set_text: write_text(*step.node, step.text); break;
    case Op::remove:
    case Op::release:
      if (step.block->released) break;
      if (!step.block->nodes.empty()) {
        const Run run = vacate(run_of(*step.block));
        if (step.op == Op::remove) detach(run);
      }
      page_.tree.release(*step.block);
      break;
    case Op::set_value: write_model(*step.node, step.text); break;
    case Op::set_checked:
      if (step.node->field) write_checked_model(*step.node, step.checked);
      break;
    case Op::focus:
      if (is_focusable(*step.node)) move_focus(step.node);
      break;
    case Op::scroll_into_view:
      if (is_connected(*step.node)) page_.scrolled_into_view = step.node;
      break;
    default: break;  // the rest were done with in `stage`
  }
}

void Turn::forget_lost_nodes() noexcept {
  for (const Node** known : {&page_.focused, &page_.hovered, &page_.pressed,
                             &page_.scrolled_into_view, &page_.tab_start.node}) {
    if (*known && !is_connected(**known)) *known = nullptr;
  }
}

void Turn::move_focus(const Node* to) noexcept {
  if (to == page_.focused) return;
  page_.unannounced.push_back({.from = page_.focused, .to = to});
  page_.focused = to;
}

}  // namespace weft::document
