#include <weft/widgets/dialog.hpp>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "../home_scope.hpp"
#include "scrim_press.hpp"

namespace weft::ui {
namespace {

constexpr auto dialog_scrim_style = constant_style([] {
  return Style()
      .top(0)
      .right(0)
      .bottom(0)
      .left(0)
      .padding(16)
      .justify(Justify::center)
      .background(theme::scrim)
      .cursor(Cursor::arrow);
});

constexpr auto dialog_panel_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .position(Position::relative)
      .max_height(percent(100))
      .overflow(Overflow::hidden)
      .radius(14)
      .when_focused(Style().outline(0, transparent));
});

// The padding is that of what scrolls, so that the focus ring of a control there is not cut off.
constexpr auto dialog_content_style =
    constant_style([] { return Style().shrink(0).padding(6, 22, 22, 22).gap(14); });

constexpr auto dialog_scroller_style = constant_style([] {
  return Style()
      .min_height(0)
      .overflow(Overflow::scroll)
      .when_focused(Style().outline(2, theme::accent, -2));
});

constexpr auto dialog_foot_style = constant_style([] {
  return Style()
      .shrink(0)
      .wrap()
      .justify(Justify::end)
      .gap(8)
      .padding(14, 22)
      .border(1, theme::divider)
      .border_width(1, 0, 0, 0);
});

/// It is a stop for the Tab key only while there is something to scroll to.
Box dialog_scroller(View content, const std::string& title_id) {
  const auto room = signal(0.0);
  const auto need = signal(0.0);
  const auto while_tall = [=](std::string_view value) {
    return [=, value = std::string(value)] {
      return need() > room() + 1 && room() > 0 ? std::optional(value) : std::nullopt;
    };
  };
  const auto measure = [](Signal<double> height) {
    return [height](const ResizeEvent& now) { height.set(now.height); };
  };
  return column(column(content).style(dialog_content_style).on_resize(measure(need)))
      .style(dialog_scroller_style)
      .on_resize(measure(room))
      .attr("tabindex", while_tall("0"))
      .role(while_tall("group"))
      .aria("aria-labelledby", while_tall(title_id));
}

auto dialog_handler(std::optional<FunctionRef<void()>> action, HomeScope home) {
  return [=] {
    if (action) home.run(*action);
  };
}

Box dialog_panel(Prop<std::string> title, FunctionRef<View()> content,
                 const Dialog::Settings& settings, HomeScope home) {
  const std::string title_id = unique_id();
  const std::string content_id = unique_id();
  const Box head = heading(title, 2).id(title_id).font_size(18).shrink(0).padding(20, 56, 6, 22);
  View body{head, dialog_scroller(content(), title_id).id(content_id),
            settings.actions ? View(row((*settings.actions)()).style(dialog_foot_style)) : View()};
  if (settings.on_submit) {
    // A form that the dialog is written in must not hear of it.
    body = form(body).min_height(0).on(events::submit, dialog_handler(settings.on_submit, home),
                                       {.stop = true});
  }
  // It comes last, so that it does not take the first focus.
  View close;
  if (settings.on_close && !settings.alert) {
    close = icon_button("Close", icons::close, dialog_handler(settings.on_close, home))
                .position(Position::absolute)
                .top(15)
                .right(15);
  }
  const Box panel = column({body, close})
                        .role(settings.alert ? "alertdialog" : "dialog")
                        .aria("aria-modal", "true")
                        .aria("aria-labelledby", title_id)
                        .tab_index("-1")
                        .style(dialog_panel_style)
                        .width(settings.width);
  return settings.alert ? panel.aria("aria-describedby", content_id) : panel;
}

Box dialog_scrim(Box panel, const Dialog::Settings& settings, HomeScope home) {
  const auto close = dialog_handler(settings.on_close, home);
  const Box scrim = layer(entering(row(entering(panel, {.y = 8}))), Focus::trap)
                        .style(dialog_scrim_style)
                        .on_key("Escape", close)
                        .on(events::wheel, [] {}, {.prevent_default = true, .self = true});
  // A selection that is dragged out of the panel also ends in a click here.
  bool& pressed_beside = use_context<ScrimPress>().closes_dialog;
  scrim.on(events::pointer_down, [&] { pressed_beside = false; }, {.capture = true})
      .on(events::pointer_down, [&] { pressed_beside = true; },
          {.prevent_default = true, .self = true});
  if (settings.alert) return scrim;
  return scrim.on_click(
      [&pressed_beside, close] {
        if (pressed_beside) close();
      },
      {.self = true});
}

}  // namespace

Dialog::Dialog(Prop<std::string> title, Prop<bool> open, FunctionRef<View()> content) {
  View::operator=(when(open, [=, settings = settings_, home = HomeScope()] {
    return provide(ScrimPress(), [&] {
      const Box panel = dialog_panel(title, content, settings.peek(), home);
      return dialog_scrim(panel, settings.peek(), home);
    });
  }));
}

Dialog Dialog::alert() const {
  settings_.update([](Settings& settings) { settings.alert = true; });
  return *this;
}

Dialog Dialog::width(int pixels) const {
  if (pixels < 1) fail("out-of-range: a dialog is at least 1 pixel wide");
  settings_.update([&](Settings& settings) { settings.width = pixels; });
  return *this;
}

}  // namespace weft::ui
