#include <weft/widgets/select.hpp>

#include <weft/base/utf8.hpp>
#include <weft/widgets/icon.hpp>
#include <weft/widgets/layout.hpp>

#include "../home_scope.hpp"
#include "../labelled_field.hpp"
#include "choice_row.hpp"
#include "listbox.hpp"

namespace weft::ui {
namespace {

constexpr auto select_button_style = constant_style([] {
  return Style()
      .display(Display::flex)
      .align(Align::center)
      .gap(8)
      .padding(7, 9, 7, 12)
      .text_align(TextAlign::start)
      .cursor(Cursor::pointer);
});

class SelectList final : public Listbox {
 public:
  SelectList(detail::Picker picker, detail::ChangeReport report)
      : picker_(picker), report_(report) {}

  Box whole(Text label, Label showing, detail::ControlState state,
            detail::Setting<std::string> placeholder) {
    const auto expanded =
        memo([this, state] { return open_() && !state.disabled() && count() > 0; });
    // A list that had to close stays closed, and an index means nothing among other options.
    effect([this, expanded] {
      if (open_() && !expanded()) open_.set(false);
    });
    effect([this] {
      picker_.offers();
      go_to(picker_.chosen.peek());
    });

    const auto value = memo([this] {
      return picker_.chosen() ? picker_.offers()[*picker_.chosen()].label : std::string();
    });
    const Box text =
        Box("span", [=, this] { return picker_.chosen() ? value() : placeholder(); })
            .min_height(em(1.5))
            .style(choice_label_style)
            .style([this] { return Style().color(picker_.chosen() ? theme::text : theme::muted); });
    const Box button =
        controller(Box("button", {text, icon(icons::chevron_down).color(theme::muted)}), expanded)
            .attr("type", "button")
            .attr("value", value)
            .attr("disabled", state.disabled)
            .ref(state.entry)
            .on_key_down([this](const KeyEvent& key) { press(key); })
            .on_click([this, state] {
              open_() ? open_.set(false) : open();
              state.entry.focus();  // Safari gives a clicked button none
            })
            .style([state] { return fault_style(state.invalid()); });
    const Box field = labelled_field(label, button, showing);
    button.style(select_button_style);

    const View list = dropdown("Options", button, expanded);
    const Box frame =
        dismissible(column({field, list}), expanded, detail::keep([this] { open_.set(false); }));
    detail::delegate(frame.part(), button.part());
    return frame;
  }

 private:
  std::size_t count() const override { return picker_.offers().size(); }
  bool enabled(std::size_t index) const override { return !picker_.offers()[index].disabled; }
  bool selected(std::size_t index) const override { return picker_.chosen() == index; }

  Box option(std::size_t index) const override {
    const auto label = [this, index] { return picker_.offers()[index].label; };
    const auto tick = [this, index] { return Style().opacity(selected(index) ? 1 : 0); };
    return Box("div",
               {Box("span", label).style(choice_label_style), icon(icons::check).style(tick)});
  }

  void choose(std::size_t index) const override {
    open_.set(false);
    if (selected(index)) return;
    picker_.choose(index);
    home_.run(report_);
  }

  void open() {
    if (open_()) return;
    open_.set(true);
    typeahead_ = {};
    go_to(picker_.chosen());
  }

  void finish() const { active() ? choose(*active()) : open_.set(false); }

  void press(const KeyEvent& key) {
    if (key.ctrl || key.meta) return;
    if (key.key == "Tab") return open_() ? finish() : void();
    const bool was_open = open_();
    const bool arrow = key.key == "ArrowDown" || key.key == "ArrowUp";
    const bool confirms = key.key == "Enter" || key.key == " " || (arrow && key.alt);
    const bool to_end = key.key == "Home" || key.key == "End";
    const bool types = !key.alt && !key.key.empty() && character_size(key.key) == key.key.size();
    if (!(arrow || confirms || to_end || types || (was_open && key.key.starts_with("Page"))))
      return;
    key.prevent_default();
    key.stop_propagation();
    open();

    const Items items{.count = count(), .current = active()};
    const auto is_enabled = [this](std::size_t at) { return enabled(at); };
    const auto label = [this](std::size_t at) {
      return enabled(at) ? picker_.offers()[at].label : "";
    };
    if (to_end) {
      go_to(item_for_key(key, Orientation::vertical, items, is_enabled));
    } else if (const auto named = typeahead_.find(key, items, label)) {
      go_to(named);
    } else if (confirms) {
      if (was_open && !key.repeat) finish();
    } else if (was_open || !items.current) {
      follow_key(key, false);
    }
  }

  detail::Picker picker_;
  detail::ChangeReport report_;
  HomeScope home_;
  Signal<bool> open_ = signal(false);
  Typeahead typeahead_;
};

}  // namespace

Select Select::make(Text label, detail::Picker picker, Label showing) {
  const detail::ControlState state;
  const detail::Setting<std::string> placeholder("");
  const detail::ChangeReport report;
  const Box whole =
      detail::keep(SelectList(picker, report)).whole(label, showing, state, placeholder);
  return {{Control<>(whole, state), report}, placeholder};
}

}  // namespace weft::ui
