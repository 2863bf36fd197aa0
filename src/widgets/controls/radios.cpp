#include "radios.hpp"

#include <numeric>

#include <weft/view/each.hpp>

#include "caption.hpp"

namespace weft::ui {

Control<> radios(Text label, Label showing, detail::Picker picker,
                 std::span<const style::Term> group_style, View (*dress)(const RadioOption&)) {
  const detail::ControlState state;
  const auto offer = [picker](std::size_t index) {
    return index < picker.offers().size() ? picker.offers()[index] : detail::Offer();
  };
  // Keyed by position, so that new labels or one more option leave the focus where it is.
  const auto positions = [picker] {
    std::vector<std::size_t> all(picker.offers().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  };
  const auto entry = [=] {
    if (const auto chosen = picker.chosen(); chosen && !offer(*chosen).disabled) return *chosen;
    std::size_t first = 0;
    while (offer(first).disabled) ++first;
    return first;
  };
  const auto option = [=, name = unique_id()](Row<std::size_t> position) {
    const std::size_t index = position.peek();
    const auto chosen = memo([=] { return picker.chosen() == index; });
    const auto disabled = memo([=] { return state.disabled() || offer(index).disabled; });
    const Input input = Input("input").type("radio").name(name).checked(chosen).disabled(disabled);
    if (index == untrack(entry)) input.ref(state.entry);
    return dress({.input = input.on_change([=] { picker.choose(index); }),
                  .label = memo([=] { return offer(index).label; }),
                  .chosen = chosen,
                  .disabled = disabled,
                  .invalid = state.invalid});
  };

  const Box group = Box("div", each(positions, std::identity(), option))
                        .role("radiogroup")
                        .aria("aria-disabled", [=] { return true_or_absent(state.disabled()); })
                        .style(group_style);
  const Box whole("div", {caption_for(group, label, showing), group});
  detail::delegate(whole.part(), group.part());
  return {whole.style(field_frame_style), state};
}

}  // namespace weft::ui
