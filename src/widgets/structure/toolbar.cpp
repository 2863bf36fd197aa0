#include <weft/widgets/toolbar.hpp>

#include <vector>

#include <weft/reactive/scope.hpp>
#include <weft/view/pressables.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

struct ToolbarFocus {
  struct Control {
    Readable<bool> usable;
    ElementRef element = element_ref();
  };

  std::vector<Control> controls;
  Signal<std::size_t> last = signal<std::size_t>(0);  ///< to have had the focus
  bool held = false;                                  ///< whether that one has it now

  /// The control that the Tab key reaches: the last to have had the focus, or the nearest to it.
  std::size_t stop() const {
    for (std::size_t apart = 0; apart < controls.size(); ++apart) {
      for (const std::size_t index : {last() + apart, last() - apart}) {
        if (index < controls.size() && controls[index].usable()) return index;
      }
    }
    return 0;
  }

  void follow_key(const KeyEvent& key, Orientation axis) const {
    if (!held) return;
    const auto to = item_for_key(key, axis, {controls.size(), last()},
                                 [this](std::size_t index) { return controls[index].usable(); });
    if (to) controls[*to].element.focus();
  }
};

const char* orientation_attribute(Orientation orientation) {
  return orientation == Orientation::horizontal ? "horizontal" : "vertical";
}

}  // namespace

Box toolbar(Text label, View controls, Orientation orientation) {
  ToolbarFocus* focus = &detail::keep(ToolbarFocus());
  const auto stop = memo([focus] { return focus->stop(); });
  for_each_pressable(controls, [&](Box control, Readable<bool> usable) {
    const std::size_t index = focus->controls.size();
    focus->controls.push_back({usable});
    const auto take = [=] {
      focus->last.set(index);
      focus->held = true;
    };
    control.ref(focus->controls.back().element)
        .tab_index([=] { return stop() == index ? 0 : -1; })
        .on_focus(take)
        .on_blur([=] { focus->held = false; });
  });
  // A control that disables itself, as Undo does, would otherwise drop the focus.
  effect([=] {
    if (stop() != focus->last() && focus->held && focus->controls[stop()].usable()) {
      focus->controls[stop()].element.focus();
    }
  });

  const bool across = orientation == Orientation::horizontal;
  return (across ? row(controls).wrap() : column(controls))
      .role("toolbar")
      .label(detail::require_label(label))
      .aria("aria-orientation", orientation_attribute(orientation))
      .on_key_down([=](const KeyEvent& key) { focus->follow_key(key, orientation); })
      .shrink(0)
      .gap(4);
}

Box divider(Orientation line) {
  const bool upright = line == Orientation::vertical;
  return Box("div")
      .role("separator")
      .aria("aria-orientation", orientation_attribute(line))
      .align_self(Align::stretch)
      .shrink(0)
      .basis(1)
      .margin(4, upright ? 4 : 0)
      .background(theme::divider);
}

}  // namespace weft::ui
