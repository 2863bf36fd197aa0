// The desktop shows only the body. All the rest stands in for a window manager on other hosts.

#include <weft/widgets/window.hpp>

#include <algorithm>

#include <weft/widgets/button.hpp>
#include <weft/widgets/gestures.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr int title_bar_height = 44;
constexpr int panel_border = 1;

constexpr auto viewport_style = constant_style(
    [] { return Style().position(Position::fixed).top(0).right(0).bottom(0).left(0); });

constexpr auto panel_style = constant_style([] {
  return Style()
      .with(theme::card)
      .with(viewport_style)
      .border(panel_border, theme::edge)
      .margin(automatic)
      .max_width(percent(100))
      .max_height(percent(100))
      .overflow(Overflow::hidden);
});

constexpr auto title_bar_style = constant_style([] {
  return Style()
      .height(title_bar_height)
      .shrink(0)
      .padding(0, 8, 0, 0)
      .border(1, theme::divider)
      .border_width(0, 0, 1, 0)
      .font_size(14);
});

constexpr auto body_style = constant_style([] {
  return Style()
      .grow()
      .min_height(0)
      .overflow(Overflow::scroll)
      .background(theme::surface)
      .color(theme::text)
      .when_focused(Style().outline(0, transparent));
});

/// The level of the panel that is in front.
constinit thread_local int front_level = 100;

struct Pair {
  double x = 0;
  double y = 0;
};

/// Where a panel floats: how far it has been dragged from the centre, within the viewport.
struct Floating {
  Pair size;
  Signal<Pair> viewport = signal(Pair());
  Signal<Pair> dragged = signal(Pair());
  Signal<int> level = signal(++front_level);

  Pair offset() const {
    const auto within = [](double distance, double room) {
      return std::clamp(distance, std::min(-room / 2, 0.0), std::max(room / 2, 0.0));
    };
    return {within(dragged().x, viewport().x - size.x), within(dragged().y, viewport().y - size.y)};
  }

  void drag(const Gesture& step) const {
    const Pair from = offset();
    dragged.set({from.x + step.pan_x, from.y + step.pan_y});
  }

  void raise() const {
    if (level() != front_level) level.set(++front_level);
  }
};

View title_bar(Prop<std::string> title, Floating floating, const auto& close) {
  const Box handle = text(title).grow().padding(11, 16).font_weight(600).ellipsis();
  detail::follow_pointers(handle.cursor(Cursor::move),
                          detail::keep([floating](Gesture step) { floating.drag(step); }));
  return row({handle, button("Close", close).quiet()}).style(title_bar_style);
}

View panel(Prop<std::string> title, FunctionRef<View()> content, Window::Settings settings) {
  const auto close = [action = settings.on_close] {
    if (action) (*action)();
  };
  const Floating floating{.size = {settings.width + 2.0 * panel_border,
                                   settings.height + 2.0 * panel_border + title_bar_height}};
  const auto place = [floating] {
    const auto [x, y] = floating.offset();
    return Style().translate(x, y).z_index(floating.level());
  };
  const auto measure = [floating](const ResizeEvent& now) {
    floating.viewport.set({now.width, now.height});
  };

  const Box body = column(content())
                       .attr("data-weft-window", title)
                       .attr("data-weft-width", settings.width)
                       .attr("data-weft-height", settings.height)
                       .on(EventType<Event>(protocol::close_event), close)
                       .tab_index("-1")
                       .autofocus()
                       .style(body_style);
  return {
      Box("div").style(viewport_style).ignore_pointer().on_resize(measure),
      column({title_bar(title, floating, close), body})
          .role("dialog")
          .label(title)
          .tab_index("-1")
          .on(events::focus_in, [floating] { floating.raise(); })
          .style(panel_style)
          .width(floating.size.x)
          .height(floating.size.y)
          .style(place),
  };
}

}  // namespace

Window::Window(Prop<std::string> title, FunctionRef<View()> content) {
  View::operator=(
      portal([=, settings = settings_] { return panel(title, content, settings.peek()); }));
}

Window Window::size(int width, int height) const {
  if (width < 1 || height < 1) fail("out-of-range: a window is at least 1 pixel wide and high");
  settings_.update([&](Settings& settings) {
    settings.width = width;
    settings.height = height;
  });
  return *this;
}

}  // namespace weft::ui
