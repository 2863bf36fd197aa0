#include "stage.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <weft/document/state.hpp>
#include <weft/document/user.hpp>
#include <weft/view/layer_protocol.hpp>

#include "editor.hpp"
#include "scrolling.hpp"

namespace weft::screen {
namespace {

using document::Node;

/// How often one update lets the app answer a size with a change of size. The next goes on.
constexpr int most_rounds = 12;

bool is_released(const Box* box) { return box->node == nullptr; }

}  // namespace

Stage::Stage(document::Document& shown, Surroundings& surroundings, int threads,
             const render::InstructionSet& instructions)
    : document(shown),
      supplies(surroundings),
      easel{.rasterizer = render::Rasterizer(threads, instructions)},
      surroundings_(surroundings),
      builder_(supplies),
      highlights_(shown) {
  panes_.push_back(std::make_unique<Pane>(*this, builder_.box_for(document.root())));
  main_pane().announced = true;
  document.set_viewer(this);
}

Stage::~Stage() { document.set_viewer(nullptr); }

bool Stage::needs_building() const {
  return builder_.behind() || highlights_.behind() || activation_changed_;
}

void Stage::refresh() {
  if (needs_building()) build();
  lay_out();
  auto elements = std::exchange(builder_.to_reveal, {});
  std::ranges::sort(elements, {}, &Node::reveal_rank);
  for (const Node* element : elements) {
    if (std::exchange(element->reveal_rank, 0) != 0) scroll_into_view(*element);
  }
  lay_out();
}

void Stage::build() {
  const Stopwatch stopwatch(main_pane().spent.build);
  builder_.catch_up();
  highlights_.catch_up(builder_);
  builder_.catch_up();
  builder_.lift(document.layers());
  follow_windows();

  Box* typing = nullptr;
  for (const auto& pane : panes_) {
    pane->controls().forget_released();
    if (!typing) typing = pane->typing_box();
  }
  caret_.move_to(typing);
  activation_changed_ = false;
  bounds_due_ = true;
  std::erase_if(resized, is_released);
  std::erase_if(scrolled, is_released);
  builder_.sweep();
  follow_selection(typing != nullptr);
}

void Stage::follow_selection(bool field_has_focus) {
  TextSelection& selection = supplies.selection;
  const bool changed = selection.catch_up();
  bool shown = false;
  for (const auto& pane : panes_) {
    if (changed) pane->damage_all();
    shown |= selection.scope() && &selection.scope()->root() == pane->root_box();
  }
  if (field_has_focus || !shown) selection.clear();
}

void Stage::lay_out() {
  for (const auto& pane : panes_) {
    if (!pane->needs_layout()) continue;
    pane->lay_out();
    boxes_moved_ = bounds_due_ = true;
  }
}

void Stage::follow_windows() {
  for (const auto& pane : panes_) {
    const Box* root = pane->root_box();
    if (root && (is_released(root) || !is_connected(*root->node))) pane->lose_root();
  }
  for (Box* root : std::exchange(builder_.windows_met, {})) {
    if (std::ranges::contains(panes_, root, &Pane::root_box) || !is_connected(*root->node))
      continue;
    panes_.push_back(std::make_unique<Pane>(*this, *root));
  }
}

void Stage::update(Time now) {
  for (int round = 0; round < most_rounds; ++round) {
    refresh();
    announce_windows();
    if (!resized.empty() || !scrolled.empty()) {
      report_geometry();
    } else if (std::exchange(bounds_due_, false) && report_bounds()) {
      continue;
    } else if (std::exchange(boxes_moved_, false)) {
      // Its handlers may add a window, so this goes by index.
      for (std::size_t i = panes_.size(); i-- > 0;) panes_[i]->controls().hover_again();
    } else {
      break;
    }
  }
  refresh();
  caret_.blink(now);
  const auto before = std::pair(boxes_moved_, bounds_due_);
  lay_out();
  std::tie(boxes_moved_, bounds_due_) = before;
}

void Stage::announce_windows() {
  for (std::size_t i = 0; i < panes_.size();) {
    Pane& pane = *panes_[i];
    if (pane.root_box()) {
      if (!std::exchange(pane.announced, true)) surroundings_.opened(pane);
      ++i;
    } else {
      if (pane.announced) surroundings_.closed(pane);
      panes_.erase(panes_.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
  refresh();  // a new window has been given its size
}

void Stage::report_geometry() {
  struct Report {
    const Node* element;
    Point value;
  };
  // A handler may free boxes, but not elements that are held.
  const document::Document::Hold hold(document);
  std::vector<Report> offsets;
  std::vector<Report> sizes;
  for (const Box* box : std::exchange(scrolled, {}))
    offsets.push_back({box->node, box->scrolled()});
  for (const Box* box : std::exchange(resized, {})) {
    sizes.push_back({box->node, {box->rect().width, box->rect().height}});
  }
  for (const auto& [element, offset] : offsets)
    document.report_scroll(*element, offset.x, offset.y);
  for (const auto& [element, size] : sizes) document.report_size(*element, size.x, size.y);
}

bool Stage::report_bounds() {
  const document::Document::Hold hold(document);
  for (const Node* element : document.watched()) {
    const auto place = is_connected(*element) ? placement_of(*element) : std::nullopt;
    if (!place) continue;
    const auto tell = [&](std::string_view type, const protocol::EventData& data) {
      document.dispatch(*element, {.type = type, .bubbles = false, .data = data});
    };
    const auto [x, y, width, height] = place->rect;
    const geometry::Size window = place->window->viewport().size;
    tell(protocol::window_size_event, {.x = window.width, .y = window.height});
    tell(protocol::bounds_event, {.x = x, .y = y, .delta_x = width, .delta_y = height});
  }
  return bounds_due_ || needs_building();
}

bool Stage::stale() const {
  const auto pane_is_stale = [](const auto& pane) {
    return pane->needs_layout() || pane->needs_paint() || !pane->root_box() || !pane->announced;
  };
  return needs_building() || caret_.behind() || boxes_moved_ || !resized.empty() ||
         !scrolled.empty() || std::ranges::any_of(panes_, pane_is_stale);
}

std::optional<Placement> Stage::placement_of(const Node& element) {
  refresh();
  const auto found = whereabouts_of(element);
  if (!found) return std::nullopt;
  const Box* root = &found->box->root();
  const auto pane = std::ranges::find(panes_, root, &Pane::root_box);
  if (pane == panes_.end()) return std::nullopt;

  const auto clip = [](const Box& scroller, Rect& rect) {
    rect = rect & (scroller.padding_box() + scroller.scrolled());
  };
  const Rect visible = climb(*found->box, found->rect, clip) & root->border_box();
  return Placement{pane->get(), in_window(*found->box, found->rect),
                   visible.empty() ? Rect() : visible};
}

void Stage::scroll_into_view(const Node& element) {
  refresh();
  if (const auto found = whereabouts_of(element)) screen::reveal(*found->box, found->rect);
}

void Stage::children_changed(const Node& parent) noexcept { builder_.note_children(parent); }
void Stage::released(const Node& node) noexcept { builder_.note_release(node); }
void Stage::reveal(const Node& element) noexcept {
  element.reveal_rank = ++reveals_;
  if (element.box) builder_.note_change(element);
}

void Stage::changed(const Node& node) noexcept {
  builder_.note_change(node);
  if (&node != document.focused()) return;
  ++caret_moves_;
  caret_.restart();
}

std::size_t Stage::move_caret(const Node& field, std::size_t from, Move move) {
  refresh();
  Editor* editor = Editor::of(&field);
  if (!editor) return from;
  Box::of(field)->touch();  // at a wrap, the caret can move and keep its offset
  return editor->move_caret(*Box::of(field), from, move);
}

void Stage::pressed_in(const Node& element) {
  refresh();
  if (!Editor::of(&element)) {
    for (const auto& pane : panes_) pane->controls().start_selecting_prose(element);
    return;
  }
  for (const auto& pane : panes_) {
    if (pane->controls().start_selecting(element)) return;
  }
  // The press came from no window, so it has no place.
  document::User(document).select(element, {std::string::npos, std::string::npos});
}

geometry::Point Stage::middle_of(const Node& element) {
  const auto place = placement_of(element);
  if (!place) return {};
  const geometry::Size window = place->window->viewport().size;
  const geometry::Rect seen = place->rect & geometry::Rect{0, 0, window.width, window.height};
  return {seen.x + (seen.width / 2), seen.y + (seen.height / 2)};
}

void Stage::unused_key(std::string_view name, std::uint32_t modifiers) {
  refresh();
  const Node* focused = document.focused();
  if (focused && is_text_field(*focused)) return;
  const auto typing =
      std::ranges::find_if(panes_, [](auto& pane) { return pane->controls().typing(); });
  const Pane& pane = typing == panes_.end() ? main_pane() : **typing;
  const Node* from = focused ? focused : document.hovered();
  const auto found = whereabouts_of(from ? *from : pane.root());
  if (!found) return;
  scroll_by_key(*found->box, name, modifiers);
  if (modifiers != protocol::control_key) return;

  TextSelection& selection = supplies.selection;
  if (name == "a" || name == "A") {
    Box* scope = selection.scope() ? selection.scope() : TextSelection::scope_of(*found->box);
    if (scope) selection.select_all(*scope);
  } else if (name == "c" || name == "C" || name == "Insert") {
    if (const std::string text = selection.text(); !text.empty()) write_clipboard(text);
  }
}

}  // namespace weft::screen
