#include <weft/widgets/combobox.hpp>

#include <weft/widgets/layout.hpp>

#include "../controls/adorned_field.hpp"
#include "fuzzy.hpp"
#include "listbox.hpp"

namespace weft::ui {
namespace {

class SuggestionList final : public Listbox {
 public:
  SuggestionList(Signal<std::string> text, Suggestions all, Readable<bool> filtered)
      : text_(text), all_(all), order_(memo([all, filtered, query = query_] {
          const std::vector<std::string>& texts = all();
          return FuzzyQuery(filtered() ? query() : "").rank(texts.size(), [&](std::size_t at) {
            return std::string_view(texts[at]);
          });
        })) {}

  Box whole(Text label, Label showing, detail::ControlState state) const {
    const auto expanded =
        memo([this, state] { return open_() && !state.disabled() && count() > 0; });
    // Enter must not take a suggestion that has only just moved beneath the keyboard.
    effect([this] {
      all_();
      go_to(std::nullopt);
    });

    const Input input = governed(Input("input"), state).attr("autocomplete", "off").bind(text_);
    controller(input, expanded)
        .aria("aria-autocomplete", "list")
        .on_input([this](const InputEvent& edit) { open(edit.value); })
        .on_click([this] { open_() ? void() : open(""); });
    const auto toggle = [this, state, expanded] {
      expanded() ? open_.set(false) : open("");
      state.entry.focus();
    };
    const Button button = field_button("Show suggestions", icon(icons::chevron_down))
                              .tab_index(-1)
                              .disabled(state.disabled)
                              .aria("aria-expanded", expanded)
                              .on_click(toggle);

    const View list = dropdown("Suggestions", input, expanded);
    // It hears keys before the input does, so that an Enter that it uses is not also the app's.
    const Box frame =
        column({adorned_field(label, input, showing, {.leading = {}, .buttons = button}), list})
            .on_key_down([this, expanded](const KeyEvent& key) { press(key, expanded()); },
                         {.capture = true});
    dismissible(frame, open_, detail::keep([this] { open_.set(false); }));
    detail::delegate(frame.part(), input.part());
    return frame;
  }

 private:
  std::size_t count() const override { return order_().size(); }
  const std::string& suggestion(std::size_t index) const { return all_()[order_()[index]]; }

  Box option(std::size_t index) const override {
    return Box("div", marked_label([this, index] { return suggestion(index); }, query_,
                                   [this, index] { return active() == index; }));
  }

  void choose(std::size_t index) const override {
    open_.set(false);
    text_.set(suggestion(index));
  }

  void open(const std::string& query) const {
    open_.set(true);
    query_.set(query);
    go_to(std::nullopt);
  }

  void press(const KeyEvent& key, bool expanded) const {
    if (key.composing) return;
    const bool arrow = key.key == "ArrowDown" || key.key == "ArrowUp";
    if (!expanded) {
      // With no list to be seen, Escape is left for a dialog around the field.
      open_.set(false);
      if (!arrow) return;
      key.prevent_default();
      open("");
      if (!key.alt) follow_key(key, true);
    } else if (key.key == "Enter" && active()) {
      key.prevent_default();
      key.stop_propagation();
      choose(*active());
    } else if (key.key == "Enter" || key.key == "Tab" || (key.alt && key.key == "ArrowUp")) {
      open_.set(false);
    } else if (detail::is_one_of(key.key, "ArrowLeft ArrowRight Home End")) {
      go_to(std::nullopt);
    } else {
      follow_key(key, true);
    }
  }

  Signal<std::string> text_;
  Readable<std::vector<std::string>> all_;
  Signal<bool> open_ = signal(false);
  /// What was last typed. A list that is opened in any other way offers everything.
  Signal<std::string> query_ = signal("");
  Readable<std::vector<std::size_t>> order_;
};

}  // namespace

Combobox combobox(Text label, Signal<std::string> text, Suggestions suggestions, Label showing) {
  const detail::ControlState state;
  const auto filtered = signal(true);
  const Box whole =
      detail::keep(SuggestionList(text, suggestions, filtered)).whole(label, showing, state);
  return {Control<TextField>(TextField(whole), state), filtered};
}

}  // namespace weft::ui
