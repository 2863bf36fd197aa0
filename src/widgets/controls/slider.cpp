#include <weft/widgets/slider.hpp>

#include <algorithm>
#include <cmath>

#include <weft/services/locale.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>

#include "../home_scope.hpp"
#include "caption.hpp"
#include "number_line.hpp"

namespace weft::ui {
namespace {

constexpr int slider_height = 24, slider_thumb_size = 18, slider_track_height = 6;
// The thumb's centre stops this far from each end.
constexpr int slider_margin = slider_thumb_size / 2;

constexpr auto slider_style = constant_style([] {
  return theme::control()
      .display(Display::flex)
      .align(Align::center)
      .min_width(96)
      .height(slider_height)
      .radius(slider_height / 2)
      .cursor(Cursor::pointer)
      .no_touch_action()
      .unselectable();
});

constexpr Style slider_bar(Color color) {
  return Style().height(slider_track_height).radius(slider_track_height / 2).background(color);
}

constexpr auto slider_track_style =
    constant_style([] { return slider_bar(theme::edge).grow().padding(0, slider_margin); });

// Its width is a share of the thumb's travel. Its padding reaches back to the track's start.
constexpr auto slider_fill_style = constant_style([] {
  return slider_bar(theme::accent)
      .position(Position::relative)
      .margin(0, 0, 0, -slider_margin)
      .padding(0, 0, 0, slider_margin);
});

constexpr auto slider_thumb_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::absolute)
      .top((slider_track_height - slider_thumb_size) / 2)
      .right(-slider_thumb_size / 2)
      .width(slider_thumb_size)
      .height(slider_thumb_size)
      .radius(slider_thumb_size / 2)
      .border(2, theme::accent)
      .background(theme::surface);
});

struct SliderState {
  detail::NumberSlot slot;
  detail::NumberLimits limits{.min = detail::Setting<double>(0),
                              .max = detail::Setting<double>(100)};
  detail::ControlState control{};
  /// Where the pointer wants the thumb. It waits here until the host has said where the track is.
  Signal<std::optional<double>> aim = signal<std::optional<double>>();
  detail::ChangeReport report{};
  HomeScope home{};

  NumberLine line() const { return {slot, limits}; }
  double value() const { return line().clamped(*slot.value()); }

  void move_to(double next) const {
    const double before = *slot.value();
    slot.set(next);
    if (*slot.value() != before) home.run(report);
  }

  double fraction() const {
    const auto [min, max, step] = line();
    return max > min ? (value() - min) / (max - min) : 0;
  }
};

std::optional<double> slider_value_for(const KeyEvent& key, const NumberLine& line, double value) {
  if (key.ctrl || key.alt || key.meta) return std::nullopt;
  if (key.key == "Home") return line.min;
  if (key.key == "End") return line.max;
  const double page = std::max(1.0, std::floor((line.max - line.min) / line.step / 10));
  const double steps = key.key.starts_with("Page") ? page : 1;
  // From between two steps, the first stride goes only as far as the next of them.
  constexpr double slack = 1e-6;
  const double place = (value - line.min) / line.step;
  if (key.key == "ArrowRight" || key.key == "ArrowUp" || key.key == "PageUp") {
    return line.moved(line.min, std::floor(place + slack) + steps);
  }
  if (key.key == "ArrowLeft" || key.key == "ArrowDown" || key.key == "PageDown") {
    return line.moved(line.min, std::ceil(place - slack) - steps);
  }
  return std::nullopt;
}

void slide_by_keys(Box slider, const SliderState* state) {
  slider.on_key_down([state](const KeyEvent& key) {
    const std::optional<double> next = slider_value_for(key, state->line(), state->value());
    if (!next || state->control.disabled()) return;
    key.prevent_default();
    key.stop_propagation();
    state->move_to(*next);
  });
}

void slide_by_pointer(Box slider, const SliderState* state) {
  const auto held = signal(false);
  const auto bounds = bounds_of(slider, [=] { return held() || state->aim(); });
  effect([=] {
    if (!state->aim() || !bounds()) return;
    const double along = *state->aim() - bounds()->x - slider_margin;
    const double fraction = along / std::max(1.0, bounds()->width - (2 * slider_margin));
    untrack([&] {
      const NumberLine line = state->line();
      state->aim.set(std::nullopt);
      if (state->control.disabled()) return;
      state->move_to(line.snapped(line.min + (fraction * (line.max - line.min))));
    });
  });
  const auto press = [=](const PointerEvent& at) {
    if (at.button != 0) return;
    held.set(true);
    state->aim.set(at.x);
  };
  const auto move = [=](const PointerEvent& at) {
    if ((at.buttons & 1) == 0) held.set(false);
    if (held()) state->aim.set(at.x);
  };
  const auto lift = [=] { held.set(false); };
  slider.on(events::pointer_down, press, {.capture_pointer = true})
      .on(events::pointer_move, move)
      .on(events::pointer_up, lift)
      .on(events::pointer_cancel, lift);
}

Box slider_box(const SliderState* state, detail::Setting<std::string> text) {
  const Box filled =
      Box("div", Box("div").style(slider_thumb_style)).style(slider_fill_style).style([state] {
        return Style().width(percent(100 * state->fraction()));
      });
  const Box track = Box("div", filled).style(slider_track_style);
  const detail::Setting<bool> disabled = state->control.disabled;
  return Box("div", track)
      .role("slider")
      .tab_index([=] { return disabled() ? std::nullopt : std::optional(0); })
      .ref(state->control.entry)
      .aria("aria-valuenow", [state] { return state->value(); })
      .aria("aria-valuemin", [state] { return state->line().min; })
      .aria("aria-valuemax", [state] { return state->line().max; })
      .aria("aria-valuetext", text)
      .aria("aria-disabled", [=] { return true_or_absent(disabled()); })
      .style(slider_style)
      .style(
          [=] { return disabled() ? Style().opacity(0.5).cursor(Cursor::not_allowed) : Style(); });
}

Slider labelled_slider(Text label, const SliderState* state, Label showing) {
  const detail::Setting<std::string> text({});
  text.follow(memo([state] {
    const NumberLine line = state->line();
    return locale().number(state->value(), std::max(decimals_in(line.step), decimals_in(line.min)));
  }));
  const Box slider = slider_box(state, text);
  slide_by_keys(slider, state);
  slide_by_pointer(slider, state);

  View heading = caption_for(slider, label, showing);
  if (showing == Label::shown) {
    const Box reading = Box("span", text).aria("aria-hidden", "true").style(field_caption_style);
    heading = row({heading, reading.color(theme::muted)}).justify(Justify::space_between).gap(12);
  }
  const Box whole = Box("div", {heading, slider}).style(field_frame_style);
  detail::delegate(whole.part(), slider.part());
  return {{{Control<>(whole, state->control), state->report}, state->limits}, text};
}

}  // namespace
}  // namespace weft::ui

weft::ui::Slider weft::detail::make_slider(Text label, NumberSlot slot, ui::Label showing) {
  return ui::labelled_slider(label, &keep(ui::SliderState{slot}), showing);
}
