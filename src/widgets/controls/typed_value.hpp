#pragma once

#include <weft/reactive/effect.hpp>
#include <weft/widgets/control.hpp>

#include "../form_state.hpp"

namespace weft::ui {

/// Sets a slot from the text of a field. `read` takes that text when it is not blank, or else is
/// required, and `objection` says what is wrong with a value, if anything is.
///
/// Text that is no value puts back the value from before the edit. So typing "150" where the limit
/// is 100 does not leave the 15 that it passed on the way.
template <class T, class Read, class Objection>
void read_edits(detail::FieldBox box, const detail::FieldState* field, detail::Slot<T> slot,
                Read read, Objection objection) {
  const auto reading_of = [=](std::string_view text) -> Reading<std::optional<T>> {
    if (text.empty() && slot.may_be_empty) return std::nullopt;
    Reading<T> reading = read(text);
    if (!reading) return std::unexpected(std::move(reading).error());
    if (std::string why = objection(*reading); !why.empty()) return std::unexpected(std::move(why));
    return *reading;
  };
  std::optional<T>* before = &detail::keep(std::optional<T>());
  const auto take = [=](const std::string& text) {
    const auto reading = reading_of(trim(text));
    const std::optional<T> next = reading.value_or(*before);
    if (!detail::unchanged(next, slot.value.peek())) slot.set(next);
    box.keep_typed(text, reading ? nullptr : &reading.error());
  };
  // A limit that refused the text may move.
  effect([=] {
    const detail::Typed* typed = field->typed();
    if (!typed || !typed->fault) return;
    const auto reading = reading_of(trim(typed->text));
    if (reading || reading.error() != typed->fault) take(std::string(typed->text));
  });
  box.on_input([=](const InputEvent& event) {
       if (!field->typed()) *before = slot.value();
       take(event.value);
     })
      .on_change([field] { field->end_edit(); })
      .on_key_down([field](const KeyEvent& key) {
        const detail::Typed* typed = field->typed();
        if (key.key != "Escape" || key.composing || !typed || !typed->fault) return;
        key.prevent_default();
        key.stop_propagation();
        field->last_typed.set(std::nullopt);
      });

  // The app may write such a value itself, or move a limit past it.
  const auto standing = memo([=] { return slot.value() ? objection(*slot.value()) : ""; });
  box.add_rule(memo([standing] { return standing().empty(); }), standing);
}

/// Sets a slot in place of whatever has been typed.
template <class T>
void set_in_place_of_text(const detail::FieldState* field, detail::Slot<T> slot, T value) {
  slot.set(value);
  field->last_typed.set(std::nullopt);
}

}  // namespace weft::ui
