#include <weft/document/document.hpp>

#include <weft/base/meter.hpp>
#include <weft/view/layer_protocol.hpp>

#include "editing_keys.hpp"
#include "page.hpp"
#include "relations.hpp"
#include "scrolling.hpp"

namespace weft::document {

Document::Document(Handlers& handlers, Options options)
    : page_(std::make_unique<Page>(handlers, options)) {}

Document::~Document() = default;

void Document::stage(const protocol::Patches& patches) {
  // The tree is not the app's memory.
  const auto mode = metered(meter.mode == Metering::off ? Metering::off : Metering::host);
  page_->turn.stage(patches);
}

void Document::commit() noexcept {
  page_->turn.commit();
  page_->collect();
}

void Document::set_viewer(Viewer* viewer) { page_->tree.viewer = viewer; }
void Document::set_watcher(Watcher* watcher) { page_->tree.watcher = watcher; }

void Document::write_clipboard(std::string_view text) { document::write_clipboard(*page_, text); }

void Document::deliver_waiting_events() {
  const Hold hold(*this);
  page_->events.deliver_waiting();
}

std::uint32_t Document::dispatch(const Node& target, const Event& event) {
  const Hold hold(*this);
  return page_->events.dispatch(target, event);
}

void Document::report_size(const Node& element, double width, double height) {
  if (element.width == width && element.height == height) return;
  element.width = width;
  element.height = height;
  const Hold hold(*this);
  page_->events.tell_only(element, protocol::resize_event, {.x = width, .y = height});
}

void Document::report_scroll(const Node& element, double left, double top) {
  element.scroll_left = left;
  element.scroll_top = top;
  const Hold hold(*this);
  announce_scroll(*page_, element);
}

const Node& Document::root() const { return page_->tree.root(); }
const Node* Document::focused() const { return page_->focused; }
const Node* Document::hovered() const { return page_->hovered; }
const Node* Document::mouse_captured() const { return page_->press.captured; }
const Node* Document::last_scrolled_into_view() const { return page_->scrolled_into_view; }

const Node* Document::pressed() const {
  return page_->press.pressed ? page_->press.pressed : page_->armed;
}

std::span<const Layer> Document::layers() const { return page_->tree.layers.all(); }

std::vector<const Node*> Document::watched() const {
  std::vector<const Node*> found;
  page_->tree.index.for_each(protocol::watched_attribute, "",
                             [&](const Node& each) { found.push_back(&each); });
  return found;
}

bool Document::focus_visible() const { return page_->focused && page_->focus_ring.visible; }

const Node* Document::element_by_id(std::string_view id) const {
  return document::element_by_id(page_->tree, id);
}

Document::Hold::Hold(Document& document) noexcept : page_(*document.page_) { ++page_.holds; }

Document::Hold::~Hold() {
  --page_.holds;
  page_.collect();
}

}  // namespace weft::document
