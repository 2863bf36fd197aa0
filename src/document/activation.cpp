#include "activation.hpp"

#include "editing.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "form.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"

namespace weft::document {
namespace {

bool is_control(const Node& node) { return node.field || node.is("button"); }

bool takes_clicks(const Node& node) {
  return is_control(node) || node.is("label") || is_link(node) || is_disclosure(node);
}

/// Listeners see the new state, and may take it back.
void click_checkable(Page& page, const Node& input, const protocol::EventData& data) {
  const bool was_checked = is_checked(input);
  const bool radio = is_input(input, "radio");
  const Node* earlier_choice = radio ? checked_in_group(input) : nullptr;
  set_checkedness(input, radio || !was_checked);

  if (!page.events.ask(input, "click", data)) {
    set_checkedness(input, was_checked);
    if (earlier_choice) set_checkedness(*earlier_choice, true);
  } else if (is_checked(input) != was_checked && is_connected(input)) {
    report_new_value(page, input);
  }
}

void activate_label(Page& page, const Node& label, const Node& target,
                    const protocol::EventData& data) {
  const Node* control = labeled_control(label);
  // A click on a meter inside its own label would otherwise go round for ever.
  if (!control || contains(*control, target)) return;
  if (is_focusable(*control)) {
    if (data.pointer_id > 0) page.focus_ring.led_by_mouse = true;
    move_focus(page, control);
  }
  if (takes_clicks(*control)) {
    send_click(page, *control, data);
  } else {
    page.events.ask(*control, "click", data);
  }
}

void activate_button(Page& page, const Node& button) {
  const Node* form = form_owner(button);
  if (!form || is_natively_disabled(button)) return;
  if (is_submit_button(button)) {
    submit_form(page, *form, &button);
  } else if (is_reset_button(button)) {
    reset_form(page, *form);
  }
}

void toggle_details(Page& page, const Node& details) {
  page.tree.toggle_attribute(details, "open");
  page.events.tell_only(details, "toggle");
  if (page.focused && !is_focusable(*page.focused)) move_focus(page, nullptr);
}

}  // namespace

bool ignores_mouse(const Node& node) {
  const Node* control = closest(&node, is_control);
  return control && is_natively_disabled(*control);
}

void send_click(Page& page, const Node& target, const protocol::EventData& data) {
  if (ignores_mouse(target)) return;
  if (is_input(target, "checkbox radio")) {
    click_checkable(page, target, data);
    return;
  }

  const Node* activated = closest(&target, takes_clicks);
  if (!page.events.ask(target, "click", data) || !activated || !is_connected(*activated)) return;
  if (activated->is("label")) {
    activate_label(page, *activated, target, data);
  } else if (is_disclosure(*activated)) {
    toggle_details(page, *activated->parent);
  } else if (is_control(*activated)) {
    activate_button(page, *activated);
  } else if (const auto url = activated->attribute("href"); url && page.viewer()) {
    page.viewer()->follow_link(*url);
  }
}

}  // namespace weft::document
