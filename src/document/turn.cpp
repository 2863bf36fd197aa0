#include "turn.hpp"

#include <algorithm>
#include <string>

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>
#include <weft/document/state.hpp>

#include "field.hpp"
#include "links.hpp"
#include "page.hpp"
#include "portable.hpp"
#include "scrolling.hpp"
#include "viewing.hpp"

namespace weft::document {
namespace {

using protocol::Op;

constexpr std::size_t spare_draft_limit = 1024;

[[noreturn]] void reject(protocol::BlockId id, std::string_view why) {
  fail({"bad-patch: block ", std::to_string(id), " ", why});
}

bool relinks(Op op) {
  return op == Op::insert_before || op == Op::append || op == Op::clear || op == Op::remove ||
         op == Op::release;
}

Run run_of(Block& block) { return {block.first(), block.last()}; }

void write_text(Node& node, std::string_view text) noexcept {
  if (node.text == text) return;
  node.text = text;
  tell_changed(node);
  if (node.block->fresh) return;
  for (const Node* above = &node; above; above = above->parent) count_update(*above);
}

}  // namespace

void Turn::stage(const protocol::Patches& patches) {
  drop();
  detail::or_undo([&] { stage_all(patches); }, [&] { drop(); });
}

void Turn::drop() noexcept {
  for (Node* element : drafted_) element->draft = nullptr;
  drafted_.clear();
  if (drafts_.size() > spare_draft_limit) drafts_.resize(spare_draft_limit);
  for (const Block* made : made_) made_by_id_[made->id] = nullptr;
  made_.clear();
  unadopted_.clear();
  index_.clear();
  edits_.clear();
  releases_.clear();
  finishing_.clear();
  focus_commands_ = scroll_commands_ = 0;
  relinks_ = false;
}

void Turn::stage_all(const protocol::Patches& patches) {
  for (protocol::CommandReader reader(patches); !reader.done();) {
    const protocol::Command command = reader.next();
    if (page_.options.portable_only) require_portable(command);
    stage(command);
  }
  stage_index();
  // Writing a value moves the caret, so selections come after.
  const auto is_early = [](const Step& step) { return step.op != Op::select; };
  if (!std::ranges::is_partitioned(finishing_, is_early)) {
    std::ranges::stable_partition(finishing_, is_early);
  }
  page_.tree.reserve(unadopted_, releases_.size());
  page_.tree.layers.reserve(index_);
  // With no command to say so, the focused element may be hidden, or a layer may move the focus.
  page_.unannounced.reserve(page_.unannounced.size() + focus_commands_ + 1);
  page_.windows.reserve(focus_commands_ + 1);
  page_.scrolled.reserve(page_.scrolled.size() + scroll_commands_);
}

void Turn::stage(const protocol::Command& command) {
  const auto& [op, target, operand, name, text, body] = command;
  relinks_ |= relinks(op);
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
    case Op::set_attribute:
      if (page_.options.portable_only) require_portable(node(target).tag, name, text);
      draft(node(target)).set_attribute(name, text);
      break;
    case Op::remove_attribute: draft(node(target)).remove_attribute(name); break;
    case Op::add_classes: draft(node(target)).add_classes(text); break;
    case Op::remove_classes: draft(node(target)).remove_classes(text); break;
    case Op::set_style: {
      std::vector<style::Term>& terms = draft(node(target)).reactive_style;
      terms.clear();
      append_terms(terms, body);
      break;
    }
    case Op::set_value: stage_value(node(target), text); break;
    case Op::select:
      finishing_.push_back({.op = op,
                            .node = &node(target),
                            .anchor = static_cast<std::uint32_t>(body[0]),
                            .caret = static_cast<std::uint32_t>(body[1])});
      break;
    case Op::scroll_to:
      ++scroll_commands_;
      finishing_.push_back({.op = op,
                            .node = &node(target),
                            .left = static_cast<std::int32_t>(body[0]),
                            .top = static_cast<std::int32_t>(body[1])});
      break;
    case Op::focus: ++focus_commands_; [[fallthrough]];
    case Op::set_checked:
    case Op::scroll_into_view:
      finishing_.push_back({.op = op, .node = &node(target), .checked = operand != 0});
      break;
  }
}

Block& Turn::stage_block(protocol::BlockId id, std::shared_ptr<const Shape> shape) {
  if (find(id)) reject(id, "is made twice");
  if (id >= made_by_id_.size()) made_by_id_.resize(std::size_t{id} + 1);
  unadopted_.push_back(
      std::make_unique<Block>(Block{.tree = &page_.tree, .id = id, .shape = std::move(shape)}));
  made_.push_back(unadopted_.back().get());
  made_by_id_[id] = made_.back();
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
  for (const Node* element : drafted_) index_.add(*element, *element->draft);
  for (const Block* made : made_) {
    for (const Node& each : made->nodes) {
      if (!each.draft) index_.add(each, *each.markup);
    }
  }
}

Block* Turn::find(protocol::BlockId id) const {
  if (Block* shown = page_.tree.find(id)) return shown;
  return id < made_by_id_.size() ? made_by_id_[id] : nullptr;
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
  if (element.draft) return *element.draft;
  if (drafts_.size() == drafted_.size()) drafts_.emplace_back();
  std::unique_ptr<Markup>& markup = drafts_[drafted_.size()];
  if (!markup) markup = std::make_unique<Markup>();
  *markup = *element.markup;
  drafted_.push_back(&element);
  element.draft = markup.get();
  return *markup;
}

void Turn::commit() noexcept {
  // A turn that only writes text and values need not look at what has focus.
  const bool may_hide = relinks_ || !drafted_.empty();
  for (auto& made : unadopted_) page_.tree.adopt(std::move(made));
  commit_markup();
  for (const Step& step : edits_) apply(step);
  for (const Step& step : releases_) apply(step);
  Layers::Change layers;
  if (relinks_) {
    const bool had_focus = page_.focused != nullptr;
    forget_lost_nodes();
    layers = page_.tree.layers.follow(page_.tree.index, page_.focused);
    if (!had_focus) layers.way_back = nullptr;
  }
  for (const Step& step : finishing_) apply(step);
  if (page_.focused) page_.tab_start = {.node = page_.focused};
  if (may_hide) mend_focus(layers);
  for (Block* made : made_) made->fresh = false;
  drop();
}

void Turn::commit_markup() noexcept {
  for (std::size_t at = 0; at < drafted_.size(); ++at) {
    const Node& element = *drafted_[at];
    if (element.has("disabled") != drafts_[at]->attribute("disabled").has_value()) {
      count_update(element);
    }
    page_.tree.swap_markup(element, drafts_[at]);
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
      if (!is_focusable(*step.node)) break;
      move_focus(step.node);
      reveal(*step.node);
      break;
    case Op::scroll_into_view:
      if (is_connected(*step.node)) page_.scrolled_into_view = step.node;
      reveal(*step.node);
      break;
    case Op::scroll_to:
      if (!is_connected(*step.node)) break;
      ask_scroll(*step.node, step.left, step.top);
      if (!page_.viewer()) page_.scrolled.push_back(step.node);
      break;
    case Op::select:
      // Until a field is dirty, its buffer is filled on demand, which would allocate.
      if (is_text_field(*step.node) && step.node->field->dirty && !step.node->field->composing) {
        set_selection(*step.node, {.anchor = step.anchor, .caret = step.caret});
      }
      break;
    default: break;  // the rest were done with in `stage`
  }
}

void Turn::forget_lost_nodes() noexcept {
  const Node* focused = page_.focused;
  Press& press = page_.press;
  for (const Node** known :
       {&page_.focused, &page_.hovered, &page_.armed, &page_.scrolled_into_view,
        &page_.tab_start.node, &press.pressed, &press.clicking, &press.captured}) {
    if (*known && !is_connected(**known)) *known = nullptr;
  }
  page_.windows.forget_lost_nodes();

  // No blur will end its composition.
  if (focused && !page_.focused && focused->field && focused->field->composing) {
    stop_composing(*focused);
    if (focused->field->write_waits) show_model(*focused);
  }
}

void Turn::mend_focus(const Layers::Change& layers) noexcept {
  if (page_.focused && is_focusable(*page_.focused)) return;
  const Node* to = layers.way_back;
  if (!to || !is_focusable(*to)) {
    to = page_.tree.layers.trap_over(page_.key_target());
    if (to && layers.appeared) to = &first_stop_in(*to);
  }
  move_focus(to);
  if (to) page_.tab_start = {.node = to};
}

void Turn::move_focus(const Node* to) noexcept {
  if (to == page_.focused) return;
  page_.unannounced.push_back({.from = page_.focused, .to = to});
  set_focused(page_, to);
}

}  // namespace weft::document
