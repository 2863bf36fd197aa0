// What a client asks of the objects: where they are, and to do what a person would.

#include <algorithm>

#include <weft/base/approach.hpp>
#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/document/user.hpp>
#include <weft/editing/boundaries.hpp>

#include "access.hpp"

namespace weft::desktop {
namespace {

using document::Node;
using document::Trait;

bool can_do(const Accessible& object, Request::Kind kind) {
  if (!object.node || is_behind_modal(*object.node)) return false;
  const document::Facts& facts = object.facts;
  using enum Request::Kind;
  if (kind == reveal) return true;
  if (kind == focus) return facts.is(Trait::focusable);
  if (!facts.is(Trait::enabled)) return false;
  if (kind == select_text) return is_text_field(*object.node);
  if (kind == replace_text) return facts.is(Trait::editable);
  return kind == press || (facts.is(Trait::focusable) && !facts.is(Trait::read_only));
}

std::optional<double> value_now(const Node& control) {
  return control.attribute("aria-valuenow").and_then(parse_number<double>);
}

void step_to(document::User user, const Node& control, double wanted, bool separator) {
  const auto use_keys = [&](const char* less, const char* more) {
    approach(
        wanted, [&] { return value_now(control).value_or(wanted); },
        [&](bool up) { user.key_down(control, {up ? more : less}); });
  };
  if (!separator) {
    use_keys("PageDown", "PageUp");
    use_keys("ArrowDown", "ArrowUp");
  } else if (control.attribute("aria-orientation") == "vertical") {
    use_keys("ArrowLeft", "ArrowRight");
  } else {
    use_keys("ArrowUp", "ArrowDown");
  }
}

/// Only the field knows its locale, so a point that it refuses is followed by a comma.
void type_number(document::User user, const Node& field, double wanted) {
  std::string text = concat(wanted);
  const std::size_t mark = text.find('.');
  if (mark == text.npos) return user.change(field, text);
  if (text.size() - mark == 4) text += '0';  // Three digits could be taken for a group.
  user.change(field, text);
  if (!is_connected(field) || value_now(field).value_or(wanted) == wanted) return;
  text[mark] = ',';
  user.change(field, text);
}

void perform(document::User user, const Node& element, const Request& request) {
  using enum Request::Kind;
  user.focus(element);
  if (request.kind == press) return user.click(element);
  if (request.kind == focus) return;
  if (!is_text_field(element)) {
    return step_to(user, element, request.value, element.attribute("role") == "separator");
  }
  if (request.kind == set_value) return type_number(user, element, request.value);

  std::string scratch;
  const std::string_view text = shown_text(element, scratch);
  const document::Selection range{editing::code_point_offset(text, request.from),
                                  editing::code_point_offset(text, request.to)};
  user.select(element, range);
  if (request.kind == select_text || !is_connected(element)) return;
  if (!request.text.empty()) {
    user.commit(request.text);
  } else if (!range.range().empty()) {
    user.key_down(element, {"Delete"});
  }
}

/// A password's offsets are not its field's, and its widths are not to be told.
bool has_text_places(const Accessible& object) {
  return object.node && !object.facts.is(Trait::secret);
}

}  // namespace

geometry::Rect AccessTree::rect_of(const Accessible& object) const {
  const auto placement = object.node ? screen_.placement_of(*object.node) : std::nullopt;
  return placement ? placement->rect : geometry::Rect();
}

Accessible* AccessTree::object_at(const Accessible& within, geometry::Point point) const {
  const auto placement = within.node ? screen_.placement_of(*within.node) : std::nullopt;
  return placement ? nearest(placement->window->element_at(point)) : nullptr;
}

screen::Character AccessTree::character_in(const Accessible& object, std::size_t offset) const {
  if (has_text_places(object)) {
    if (const auto found = screen_.character_in(*object.node, offset)) return *found;
  }
  return {.rect = rect_of(object), .line = editing::line_at(object.facts.text, offset)};
}

std::optional<std::size_t> AccessTree::offset_at(const Accessible& object,
                                                 geometry::Point point) const {
  if (!has_text_places(object) || !rect_of(object).contains(point)) return std::nullopt;
  return screen_.offset_in(*object.node, point);
}

bool AccessTree::ask(const Accessible& object, Request request) {
  if (!can_do(object, request.kind)) return false;
  agenda_.post([this, element = object.node, serial = object.serial, request = std::move(request)] {
    const Accessible* still = find(element);
    if (!still || still->serial != serial || !can_do(*still, request.kind)) return;
    if (request.kind == Request::Kind::reveal) return screen_.scroll_into_view(*element);
    const document::Document::Hold hold(document_);
    perform(document::User(document_), *element, request);
  });
  return true;
}

}  // namespace weft::desktop
