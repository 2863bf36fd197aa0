#include "form.hpp"

#include <algorithm>
#include <vector>

#include "activation.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "validity.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

bool is_button_of_type(const Node& node, std::string_view type) {
  return node.is("button") && equal_ignoring_case(node.attribute("type").value_or(""), type);
}

/// Sends `invalid` to each control that is, and focuses the first that no listener answers for.
bool validate(Page& page, const Node& form) {
  auto invalid = controls_of(form);
  std::erase_if(invalid, [](const Node* each) { return is_valid(*each); });

  const Node* shown = nullptr;
  for (const Node* control : invalid) {
    const auto outcome = page.events.dispatch(*control, {.type = "invalid", .bubbles = false});
    const bool answered = (outcome & protocol::default_prevented) != 0;
    if (!shown && !answered && is_focusable(*control)) shown = control;
  }
  if (shown) bring_focus(page, *shown);
  return invalid.empty();
}

bool takes_one_line(const Node* control) { return control->is("input") && is_text_field(*control); }

}  // namespace

bool is_submit_button(const Node& node) {
  if (!node.is("button")) return is_input(node, "submit image");
  return !is_button_of_type(node, "button") && !is_button_of_type(node, "reset");
}

bool is_reset_button(const Node& node) {
  return is_input(node, "reset") || is_button_of_type(node, "reset");
}

void submit_form(Page& page, const Node& form, const Node* submitter) {
  const bool unchecked = form.has("novalidate") || (submitter && submitter->has("formnovalidate"));
  if (is_connected(form) && (unchecked || validate(page, form))) page.events.ask(form, "submit");
}

void submit_implicitly(Page& page, const Node& input) {
  const Node* form = form_owner(input);
  if (!form) return;
  const auto controls = controls_of(*form);
  const auto button =
      std::ranges::find_if(controls, [](const Node* each) { return is_submit_button(*each); });
  if (button != controls.end()) {
    send_click(page, **button);
  } else if (takes_one_line(&input) && std::ranges::count_if(controls, takes_one_line) == 1) {
    submit_form(page, *form, nullptr);
  }
}

void reset_form(Page& page, const Node& form) {
  if (!page.events.ask(form, "reset")) return;
  auto fields = controls_of(form);
  std::erase_if(fields, [](const Node* each) { return !each->field; });
  for (const Node* field : fields) reset_field(*field);
  for (const Node* field : fields) page.events.tell_only(*field, protocol::reset_event);
  page.events.afterwards([fields] {
    for (const Node* field : fields) show_model(*field);
  });
}

}  // namespace weft::document
