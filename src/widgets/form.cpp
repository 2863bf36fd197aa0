// How a form's fields stand. form_field.cpp has how they look.

#include <weft/widgets/form.hpp>

#include <algorithm>

#include <weft/reactive/scope.hpp>
#include <weft/view/order.hpp>
#include <weft/widgets/layout.hpp>

#include "form_state.hpp"

namespace weft::detail {
namespace {

bool is_set(const std::optional<Readable<bool>>& flag) { return flag && (*flag)(); }

std::optional<std::string> first_fault(const FieldState& field) {
  const FieldSettings& settings = field.settings();
  if (field.disabled() || field.hidden()) return std::nullopt;
  if (settings.required && field.blank()) return (*settings.required)();
  if (const Typed* typed = field.typed(); typed && typed->fault) {
    return settings.unreadable ? (*settings.unreadable)() : *typed->fault;
  }
  for (const auto& [holds, message] : settings.rules) {
    if (!holds()) return message();
  }
  return std::nullopt;
}

void leave(FormState& form, const FieldState* field) {
  // A scope ends its newest field first.
  const auto found = std::find(form.fields.rbegin(), form.fields.rend(), field);
  if (found != form.fields.rend()) form.fields.erase(found.base() - 1);
}

}  // namespace

const Typed* FieldState::typed() const {
  const std::optional<Typed>& last = last_typed();
  return last && last->revision == revision() ? &*last : nullptr;
}

bool FieldState::disabled() const { return is_set(settings().disabled); }

bool FieldState::hidden() const { return is_set(settings().hidden); }

void FieldState::end_edit() const {
  touched.set(true);
  if (const Typed* last = typed(); last && !last->fault) last_typed.set(std::nullopt);
}

Signal<FormState> make_form(Site made) { return signal(FormState(), made); }

FieldState* make_field() {
  Node* node = create<Node>(Kind::plain, node_size<Node, FieldState>);
  FieldState* field = emplace<Node, FieldState>(node);
  field->node = node;
  field->fault = memo([field] { return first_fault(*field); });
  return field;
}

FieldBox FieldBox::join(Signal<FormState> form) const {
  on_cleanup([form, field = state_] {
    if (form.alive()) form.update([field](FormState& state) { leave(state, field); });
  });
  form.update([this](FormState& state) { state.fields.push_back(state_); });
  return *this;
}

bool is_valid(Signal<FormState> form) {
  return std::ranges::none_of(form().fields,
                              [](const FieldState* field) { return field->fault().has_value(); });
}

void show_faults(Signal<FormState> form) {
  const FieldState* first = nullptr;
  const std::vector<FieldState*>& fields = form.peek().fields;
  // Backwards, so that each is usually compared with a neighbour.
  for (std::size_t index = fields.size(); index-- > 0;) {
    const FieldState* field = fields[index];
    if (!field->fault.peek()) continue;
    field->touched.set(true);
    if (!first || comes_before(field->node, first->node)) first = field;
  }
  if (first) first->control.focus();
}

bool has_unreadable_text(Signal<FormState> form) {
  return std::ranges::any_of(form().fields, [](const FieldState* field) {
    const Typed* typed = field->typed();
    return typed && typed->fault;
  });
}

void forget_edits(Signal<FormState> form) {
  for (const FieldState* field : form.peek().fields) {
    field->touched.set(false);
    field->last_typed.set(std::nullopt);
  }
}

Box form_box(Signal<FormState> form, View children) {
  return ui::form(children).attr("novalidate", true).on_submit([form] { show_faults(form); });
}

}  // namespace weft::detail
