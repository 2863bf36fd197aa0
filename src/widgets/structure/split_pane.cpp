#include <weft/widgets/split_pane.hpp>

#include <algorithm>
#include <cmath>

#include <weft/widgets/gestures.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr double splitter_step = 0.02;
constexpr double splitter_leap = 0.1;
constexpr int splitter_line = 1;
/// How far over each pane the splitter can be grabbed.
constexpr int splitter_reach = 3;

constexpr auto splitter_style = constant_style([] {
  return Style()
      .display(Display::flex)
      .position(Position::relative)
      .z_index(1)
      .shrink(0)
      .radius(2)
      .when_hovered(Style().background(theme::accent_wash))
      .when_pressed(Style().background(theme::accent_wash))
      .when_focused(Style().outline(2, theme::accent, -2));
});

struct Splitter {
  Signal<double> position;
  Split split;
  Signal<double> room = signal(0.0);  ///< for both panes, or zero where there is no layout
  double dragged_to = 0;              ///< by a pointer, which may be past a limit
  double restored = 0.5;              ///< where Enter brings back a collapsed pane

  bool across() const { return split.orientation == Orientation::horizontal; }

  double share_of(double pixels) const { return room() > 0 ? std::min(pixels / room(), 1.0) : 0; }
  double least() const { return share_of(split.min_first); }
  double most() const { return std::max(1 - share_of(split.min_second), least()); }
  double limited(double share) const { return share > least() ? std::min(share, most()) : least(); }
  /// The signal keeps its value while the window is too small for that.
  double shown() const { return limited(position()); }

  void drag(const Gesture& step) {
    if (room() <= 0) return;
    dragged_to += (across() ? step.pan_x : step.pan_y) / room();
    position.set(limited(dragged_to));
  }

  std::optional<double> place_for(const KeyEvent& key) {
    const double step = key.shift ? splitter_leap : splitter_step;
    if (key.alt || key.ctrl || key.meta) return std::nullopt;
    if (key.key == (across() ? "ArrowLeft" : "ArrowUp")) return shown() - step;
    if (key.key == (across() ? "ArrowRight" : "ArrowDown")) return shown() + step;
    if (key.key == "Home") return 0;
    if (key.key == "End") return 1;
    if (key.key != "Enter") return std::nullopt;
    if (shown() == least()) return restored;
    restored = shown();
    return 0;
  }

  void follow_key(const KeyEvent& key) {
    const std::optional<double> place = place_for(key);
    if (!place) return;
    key.prevent_default();
    key.stop_propagation();
    position.set(limited(*place));
  }
};

int split_percent(double share) { return static_cast<int>(std::round(share * 100)); }

Box splitter_bar(Text label, Splitter* splitter, const std::string& pane_id) {
  const bool across = splitter->across();
  const int reach_x = across ? splitter_reach : 0;
  const int reach_y = across ? 0 : splitter_reach;
  const Box line = Box("div").grow().min_width(splitter_line).min_height(splitter_line);
  const Box bar = Box("div", line.background(theme::divider).ignore_pointer())
                      .role("separator")
                      .label(detail::require_label(label))
                      .aria("aria-controls", pane_id)
                      .aria("aria-orientation", across ? "vertical" : "horizontal")
                      .aria("aria-valuenow", [=] { return split_percent(splitter->shown()); })
                      .aria("aria-valuemin", [=] { return split_percent(splitter->least()); })
                      .aria("aria-valuemax", [=] { return split_percent(splitter->most()); })
                      .tab_index("0")
                      .on_key_down([=](const KeyEvent& key) { splitter->follow_key(key); })
                      .on(events::pointer_down, [=] { splitter->dragged_to = splitter->shown(); })
                      .style(splitter_style)
                      .padding(reach_y, reach_x)
                      .margin(-reach_y, -reach_x)
                      .cursor(across ? Cursor::col_resize : Cursor::row_resize);
  detail::follow_pointers(bar, detail::keep([=](Gesture step) { splitter->drag(step); }));
  return bar;
}

Box split_side(View content, const Splitter* splitter, bool first) {
  const double least = first ? splitter->split.min_first : splitter->split.min_second;
  const auto share = [=] {
    const double position = splitter->position() > 0 ? std::min(splitter->position(), 1.0) : 0;
    // Flex factors that sum to less than one would leave room unused beside a pane at its minimum.
    return Style().grow(std::max((first ? position : 1 - position) * 1e6, 1.0));
  };
  return column(content)
      .position(Position::relative)
      .basis(0)
      .min_width(splitter->across() ? least : 0)
      .min_height(splitter->across() ? 0 : least)
      .overflow(Overflow::scroll)
      .style(share);
}

}  // namespace

Box split_pane(Text label, Signal<double> position, View first, View second, Split split) {
  Splitter* splitter = &detail::keep(Splitter{position, split});
  const std::string pane_id = unique_id();
  const auto measure = [splitter](const ResizeEvent& now) {
    splitter->room.set((splitter->across() ? now.width : now.height) - splitter_line);
  };
  // The inner box is what is measured, so the app may give the outer one a border and padding.
  const Box panes =
      column({split_side(first, splitter, true).id(pane_id), splitter_bar(label, splitter, pane_id),
              split_side(second, splitter, false)})
          .direction(splitter->across() ? Direction::row : Direction::column)
          .grow()
          .min_height(0)
          .on_resize(measure);
  return column(panes).min_height(0).overflow(Overflow::hidden);
}

}  // namespace weft::ui
