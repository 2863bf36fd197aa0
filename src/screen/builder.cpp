#include "builder.hpp"

#include <algorithm>
#include <utility>

#include <weft/document/state.hpp>

#include "editor.hpp"

namespace weft::screen {
namespace {

using document::Node;

/// Inline elements that are nested deeper than this become blocks, which cost no stack here.
constexpr int deepest_inline = 64;

/// Text and paths have no box: an element above them shows them.
bool is_part(const Node& node) { return node.is_text() || (node.svg && node.tag != "svg"); }

/// A hidden element is kept out of layout in the same way: as part of a paragraph, which skips it.
bool may_be_text(const Look& look) {
  return look.hidden() || (look.is_inline && look.substance == Substance::plain);
}

/// Asks the document to tell of changes to a part.
void watch(const Node& part) { part.box = const_cast<Node*>(&part); }

Box* box_above(const Node& node) {
  const Node* above = node.parent;
  while (above && is_part(*above)) above = above->parent;
  return above ? Box::of(*above) : nullptr;
}

/// Whether these siblings would make no line.
bool is_blank(const Node* first, const Node* end, const Look& look) {
  const bool kept = look.heritage.spacing == Spacing::kept && !look.heritage.makes_items;
  for (const Node* node = first; node != end; node = node->next) {
    if (!node->is_text() && !Box::of(*node)->look->hidden()) return false;
    if (node->text.find_first_not_of(kept ? "" : " \t\r\n") != std::string::npos) return false;
  }
  return true;
}

/// Whether nothing hides the layer, up to the root of its window.
bool is_shown(const Node& layer) {
  const Node& window = window_of(layer);
  for (const Node* node = &layer; node != window.parent; node = node->parent) {
    if (is_part(*node) || !node->box || Box::of(*node)->in_text) return false;
  }
  return &layer != &window;
}

void vacate(Box& parent, Box& child) {
  parent.vacated = parent.vacated | std::exchange(child.ink, {});
  parent.lost_escaper |= child.extents.escapes();
  parent.children_changed = true;
  parent.touch();
}

void wear(Box& box, std::shared_ptr<const Look> look) {
  if (box.above() && box.look->escapes != look->escapes) vacate(*box.above(), box);
  if (!box.look || box.look->layout != look->layout) {
    box.set_style(look->layout);
    box.laid_out_by = look;
  }
  box.look = std::move(look);
  if (box.look->clips() != (box.scroll != nullptr)) {
    box.scroll = box.scroll ? nullptr : std::make_unique<Scroll>();
  }
  box.restyled = true;
  box.touch();
}

void adopt(Box& box, std::span<layout::Box* const> children) {
  if (std::ranges::equal(box.children(), children)) return;
  std::uint32_t last_kept = 0;
  for (layout::Box* each : children) {
    Box& child = Box::from(*each);
    const bool in_order = child.above() == &box && child.index >= last_kept;
    if (in_order) last_kept = child.index;
    if (!in_order) child.restyled = child.touched = true;
    if (child.above() && child.above() != &box) vacate(*child.above(), child);
  }
  for (std::uint32_t i = 0; i < children.size(); ++i) Box::from(*children[i]).index = i;
  for (layout::Box* each : box.children()) {
    if (!each) continue;  // another parent has taken it
    Box& child = Box::from(*each);
    if (child.index >= children.size() || children[child.index] != each) vacate(box, child);
  }
  box.set_children(children);
  box.children_changed = true;
  box.touch();
}

/// Makes the box a leaf of this kind, and has `read` bring its content up to date.
template <class T>
void show(Box& box, auto& supply, auto read) {
  if (!box.content || !box.content->as<T>()) box.content = std::make_unique<T>(supply);
  read(*box.content->as<T>());
  box.set_content(box.content.get());
  box.content_changed = true;
  box.touch();
}

void drop_content(Box& box) {
  if (!box.content) return;
  box.set_content(nullptr);
  box.content.reset();
  box.content_changed = true;
}

}  // namespace

void cut_off_below(Box& root, int depth) {
  if (depth == 0) return adopt(root, {});
  for (layout::Box* child : root.children()) cut_off_below(Box::from(*child), depth - 1);
}

Builder::~Builder() {
  for (const auto& box : boxes_) {
    if (box->node) box->node->box = nullptr;
  }
}

Box& Builder::box_for(const Node& element) {
  if (Box* known = Box::of(element)) return *known;
  Box& box = *boxes_.emplace_back(std::make_unique<Box>());
  box.slot = boxes_.size() - 1;
  box.node = &element;
  element.box = &box;
  assign(box, restyle | refill);
  return box;
}

void Builder::note_change(const Node& node) noexcept {
  if (!is_part(node)) {
    Box& box = *Box::of(node);
    // What a control or a picture shows depends on its attributes.
    const bool reads = box.look && box.look->substance > Substance::button;
    assign(box, reads ? restyle | refill : restyle);
  } else if (Box* holder = box_above(node)) {
    assign(*holder, refill);
  }
}

void Builder::note_children(const Node& parent) noexcept {
  if (Box* box = is_part(parent) ? box_above(parent) : Box::of(parent)) assign(*box, refill);
}

void Builder::note_release(const Node& node) noexcept {
  if (!is_part(node)) {
    Box& box = *Box::of(node);
    box.node = nullptr;
    assign(box, 0);
    if (Box* holder = box.above()) assign(*holder, refill);
  }
  node.box = nullptr;
}

void Builder::touch_scrollers() {
  for (const auto& box : boxes_) {
    if (box->scroll) box->touch();
  }
}

void Builder::assign(Box& box, std::uint8_t chores) noexcept {
  if ((box.chores & queued) == 0) box.next_chore = std::exchange(chores_, &box);
  box.chores |= chores | queued;
}

void Builder::catch_up() {
  while (chores_) {
    Box& box = *std::exchange(chores_, chores_->next_chore);
    if (box.node) {
      if (box.node->reveal_rank != 0) to_reveal.push_back(box.node);
      do_chores(box);
      box.chores = 0;
    } else {
      released_.push_back(&box);  // it stays `queued`, so that it is listed once
    }
    if (chores_) continue;
    for (Box* holder : holders_) assign(*holder, refill);
    holders_.clear();
  }
}

void Builder::lift(std::span<const document::Layer> layers) {
  std::vector<Box*> shown;
  for (const document::Layer& layer : layers) {
    if (is_shown(*layer.element)) shown.push_back(Box::of(*layer.element));
  }
  if (shown == lifted_) return;
  for (const Box* box : lifted_) {
    if (box->above()) assign(*box->above(), refill);
  }
  for (const Box* box : shown) assign(*Box::of(window_of(*box->node)), refill);
  lifted_ = std::move(shown);
  catch_up();
}

void Builder::sweep() {
  for (const Box* box : released_) {
    const std::uint32_t slot = box->slot;
    boxes_.back()->slot = slot;
    std::swap(boxes_[slot], boxes_.back());
    boxes_.pop_back();
  }
  released_.clear();
}

void Builder::do_chores(Box& box) {
  if (box.chores == queued) return;  // its parent has done them
  const auto footing = [&] { return std::pair(box.look->is_inline, may_be_text(*box.look)); };
  const auto before = box.look ? footing() : std::pair(false, false);
  if ((box.chores & restyle) != 0) dress(box);
  // Only its parent can tell whether it belongs in a paragraph.
  if (footing() != before || ((box.chores & refill) != 0 && may_be_text(*box.look))) {
    if (Box* holder = box_above(*box.node)) holders_.push_back(holder);
  }
  if ((box.chores & refill) != 0 && !box.in_text) fill(box);
  box.touch();
}

void Builder::dress(Box& box) {
  const Box* holder = box_above(*box.node);
  const Heritage inherited = holder && holder->look ? holder->look->heritage : Heritage();
  auto look = stylist_.look_of(*box.node, inherited, box.states, box.lines_up);
  box.chores &= ~restyle;
  if (look == box.look) return;
  if (!box.look || box.in_text || box.look->heritage != look->heritage ||
      box.look->text_format() != look->text_format()) {
    assign(box, refill);
  }
  wear(box, std::move(look));
}

bool Builder::fits_in_text(const Node& node, const Box& parent, int depth) {
  if (is_part(node)) return true;
  Box& box = box_for(node);
  if ((box.chores & restyle) != 0 || box.look->inherited != parent.look->heritage) dress(box);
  if (box.look->hidden()) return true;
  if (!may_be_text(*box.look) || depth == deepest_inline) return false;
  for (const Node* child = node.first_child; child; child = child->next) {
    if (!fits_in_text(*child, box, depth + 1)) return false;
  }
  return true;
}

void Builder::put_in_text(const Node& node) {
  if (is_part(node)) return watch(node);
  Box& box = *Box::of(node);
  box.chores &= queued;
  if (!std::exchange(box.in_text, true)) {
    adopt(box, {});
    box.anonymous.clear();
    drop_content(box);
  }
  if (!box.look->hidden()) {
    for (const Node* child = node.first_child; child; child = child->next) put_in_text(*child);
  } else if (const Node* root = window_in(node)) {
    Box& window = *windows_met.emplace_back(&box_for(*root));
    if (window.look && window.look->inherited != box.look->heritage) assign(window, restyle);
  }
}

void Builder::fill(Box& box) {
  const auto read = [&](auto& content) { content.read(box); };
  switch (box.look->substance) {
    case Substance::plain:
    case Substance::button: return fill_with_children(box);
    case Substance::toggle: drop_content(box); break;
    case Substance::line_field:
    case Substance::area_field: show<Editor>(box, supplies_.fonts, read); break;
    case Substance::image:
      show<Picture>(box, supplies_.album,
                    [&](Picture& image) { image.read(box, supplies_.fonts); });
      break;
    case Substance::drawing: show<Drawing>(box, supplies_.stencils, read); break;
  }
  for (const Node& each : document::Descendants(*box.node)) {
    if (is_part(each)) watch(each);
  }
}

void Builder::fill_with_children(Box& box) {
  children_.clear();
  std::size_t wrapped = 0;
  const Node* text = box.node->first_child;
  const auto end_text = [&](const Node* end) {
    if (is_blank(text, end, *box.look)) return;
    children_.push_back(&wrap_text(box, wrapped++, text, end));
  };

  bool has_blocks = false;
  for (const Node* node = text; node; node = node->next) {
    if (fits_in_text(*node, box)) {
      put_in_text(*node);
      continue;
    }
    end_text(node);
    text = node->next;
    Box& child = *Box::of(*node);
    if (std::exchange(child.in_text, false)) assign(child, refill);
    has_blocks |= !child.look->is_inline;
    if (!child.look->is_layer) children_.push_back(&child);
  }

  const bool lines_up = !children_.empty() && !has_blocks;
  if (std::exchange(box.lines_up, lines_up) != lines_up) dress(box);
  const bool is_paragraph = children_.empty() && !box.look->heritage.makes_items;
  if (!is_paragraph) end_text(nullptr);
  for (Box* layer : lifted_) {
    if (layer->node && &window_of(*layer->node) == box.node) children_.push_back(layer);
  }
  adopt(box, children_);
  box.anonymous.resize(wrapped);
  if (is_paragraph && (text || box.content)) {
    show_text(box, text, nullptr);
  } else {
    drop_content(box);
  }
}

void Builder::show_text(Box& box, const Node* first, const Node* end) {
  show<Prose>(box, supplies_, [&](Prose& prose) { prose.set(*box.look, first, end, draft_); });
}

Box& Builder::wrap_text(Box& box, std::size_t index, const Node* first, const Node* end) {
  if (index == box.anonymous.size()) box.anonymous.push_back(std::make_unique<Box>());
  Box& wrapper = *box.anonymous[index];
  if (!wrapper.look || wrapper.look->inherited != box.look->heritage) {
    wear(wrapper, stylist_.anonymous(box.look->heritage));
  }
  show_text(wrapper, first, end);
  return wrapper;
}

}  // namespace weft::screen
