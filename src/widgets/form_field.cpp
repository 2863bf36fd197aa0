#include <weft/widgets/form_field.hpp>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/text.hpp>

#include "form_state.hpp"
#include "labelled_field.hpp"

namespace weft::detail {
namespace {

namespace theme = ui::theme;

// The line is there even while it is empty. Otherwise pressing a button below would blur the field,
// show its message, and move the button from under the pointer before the click.
constexpr auto note_style = constant_style(
    [] { return Style().font_size(em(0.8125)).line_height(1.5).min_height(em(1.5)); });

Input marked(Input input, const FieldState* field) {
  return input.ref(field->control).disabled([field] { return field->disabled(); }).style([field] {
    return ui::fault_style(field->shows_fault());
  });
}

View note(const FieldState* field, const std::string& id) {
  const auto text = [field] {
    if (field->shows_fault()) return field->fault().value_or("");
    const auto& hint = field->settings().hint;
    return hint ? (*hint)() : std::string();
  };
  const auto color = [field] {
    return Style().color(field->shows_fault() ? theme::danger : theme::muted);
  };
  // A message that comes with a blur is about a field that a screen reader has left.
  return ui::text(text).id(id).aria("aria-live", "polite").style(note_style).style(color);
}

}  // namespace

FieldBox framed(FieldState* field, View content, Box control) {
  const std::string note_id = ui::unique_id();
  control.aria("aria-describedby", note_id)
      .aria("aria-invalid", [field] { return ui::true_or_absent(field->shows_fault()); })
      .aria("aria-required",
            [field] { return ui::true_or_absent(field->settings().required.has_value()); })
      .on(events::focus_out, [field] { field->end_edit(); });
  const Box whole =
      Box("div", {content, note(field, note_id)}).style(ui::field_frame_style).hidden([field] {
        return field->hidden();
      });
  delegate(whole.part(), control.part());
  return {whole, field};
}

Input typed_input(FieldState* field, Readable<std::string> shown) {
  field->revision = memo([shown, count = std::uint32_t{0}]() mutable {
    shown();
    return ++count;
  });
  const auto text = [field, shown] {
    // Read first and always, so that no change of the value goes uncounted.
    field->revision();
    const Typed* typed = field->typed();
    return std::string_view(typed ? typed->text : shown());
  };
  field->blank = memo([text] { return ui::trim(text()).empty(); });
  return marked(Input("input"), field).value(text);
}

FieldBox make_text_field(Text label, Readable<std::string> shown, ui::Label showing) {
  FieldState* field = make_field();
  const Input input = typed_input(field, shown);
  return framed(field, ui::labelled_field(label, input, showing), input);
}

FieldBox make_checkbox_field(Text label, Signal<bool> checked) {
  FieldState* field = make_field();
  field->blank = memo([checked] { return !checked(); });
  const Input input = marked(Input("input").bind(checked), field);
  return framed(field, ui::Checkbox(label, ui::Label::shown, input), input);
}

FieldBox make_field_around(Box control, const ControlState* state, Readable<bool> blank) {
  FieldState* field = make_field();
  field->blank = blank;
  const FieldBox whole = framed(field, control, control);
  if (!state) return whole.ref(field->control);
  field->control = state->entry;
  whole.disabled(state->disabled.source());
  state->disabled.follow(memo([field] { return field->disabled(); }));
  state->invalid.follow(memo([field] { return field->shows_fault(); }));
  return whole;
}

bool FieldBox::is_disabled() const { return state_->disabled(); }

void FieldBox::keep_typed(std::string_view text, const std::string* fault) const {
  state_->last_typed.set(Typed{.text = std::string(text),
                               .fault = fault ? std::optional(*fault) : std::nullopt,
                               .revision = state_->revision.peek()});
}

void FieldBox::add_rule(Readable<bool> holds, Readable<std::string> message) const {
  state_->settings.update([&](FieldSettings& all) { all.rules.push_back({holds, message}); });
}

void FieldBox::set_required(Readable<std::string> message) const {
  state_->settings.update([&](FieldSettings& all) { all.required = message; });
}

void FieldBox::set_unreadable(Readable<std::string> message) const {
  state_->settings.update([&](FieldSettings& all) { all.unreadable = message; });
}

void FieldBox::set_hint(Readable<std::string> text) const {
  state_->settings.update([&](FieldSettings& all) { all.hint = text; });
}

void FieldBox::set_disabled(Readable<bool> flag) const {
  state_->settings.update([&](FieldSettings& all) { all.disabled = flag; });
}

void FieldBox::set_hidden(Readable<bool> flag) const {
  state_->settings.update([&](FieldSettings& all) { all.hidden = flag; });
}

}  // namespace weft::detail
