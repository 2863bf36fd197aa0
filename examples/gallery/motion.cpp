#include <weft/services/preferences.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/progress.hpp>
#include <weft/widgets/skeleton.hpp>
#include <weft/widgets/spinner.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

Box motion_track(Text name, Readable<double> place) {
  const Box puck =
      Box("div").width(20).height(20).radius(10).background(ui::theme::accent).style([=] {
        return Style().position(Position::relative).left(percent(100 * place()));
      });
  return ui::row(
      {ui::text(name).width(64).color(ui::theme::muted),
       ui::row(puck).grow().padding(3, 35, 3, 3).radius(13).background(ui::theme::wash)});
}

View motion_curves() {
  auto across = signal(false);
  auto goal = [=] { return across() ? 1.0 : 0.0; };
  auto steady = ui::tween(goal, {.duration = 400, .easing = ui::easing::linear});
  return {
      motion_track("Spring", ui::spring(goal, {.period = 500, .bounce = 0.3})),
      motion_track("Eased", ui::tween(goal, {.duration = 400, .easing = ui::easing::in_out})),
      motion_track("Linear", steady),
      ui::row({ui::button("Move", [=] { across.set(!across()); }),
               ui::text([=] { return fixed(100 * steady(), 0); }, "%")
                   .test_id("travelled")
                   .color(ui::theme::muted)})
          .justify(Justify::space_between),
  };
}

View motion_notice() {
  auto shown = signal(true);
  auto notice = [] {
    return ui::column({ui::text("Deployed to production").font_weight(600),
                       ui::text("Build 482 is live in all regions.").font_size(13)})
        .role("note")
        .padding(10, 14)
        .radius(ui::theme::radius)
        .background(ui::theme::accent_wash);
  };
  return {ui::checkbox("Show the notice", shown),
          ui::transition(shown, notice, {.y = -8, .scale = 0.96})};
}

View motion_placeholder() {
  const Box lines =
      ui::column({ui::skeleton().width(percent(45)), ui::skeleton().width(percent(85))});
  return {
      ui::row({ui::skeleton().width(40).height(40).radius(20), lines.grow().gap(8)})
          .gap(12)
          .aria("aria-busy", true),
      ui::row(
          {ui::spinner("Loading comments"), ui::text("Loading comments…").color(ui::theme::muted)})
          .gap(8),
  };
}

View motion_preferences() {
  auto line = [](Text name, bool (*preferred)()) {
    return ui::row({ui::text(name),
                    ui::text([=] { return preferred() ? "On" : "Off"; }).color(ui::theme::muted)})
        .justify(Justify::space_between);
  };
  return {line("Dark", prefers_dark).test_id("dark"),
          line("High contrast", prefers_high_contrast).test_id("high-contrast"),
          line("Reduced motion", prefers_reduced_motion).test_id("reduced-motion")};
}

Box theme_sample(const char* name) {
  return ui::column({ui::text(name).font_weight(600),
                     ui::text("7 of 10 seats are in use.").font_size(13).color(ui::theme::muted),
                     ui::progress("Seats", 0.7),
                     ui::button("Add seats", [] {}).primary().margin(4, 0, 0, 0)})
      .role("group")
      .label(name)
      .grow()
      .basis(180)
      .gap(8)
      .padding(14)
      .radius(10)
      .border(1, ui::theme::edge)
      .background(ui::theme::surface)
      .color(ui::theme::text);
}

View theme_samples() {
  return ui::row(
             {
                 theme_sample("Always light").color_scheme(ColorScheme::light),
                 theme_sample("Always dark").color_scheme(ColorScheme::dark),
                 theme_sample("Always high contrast").contrast(Contrast::high),
                 theme_sample("Another accent")
                     .recolor(ui::theme::accent, light_dark(rgb(0x087a6e), rgb(0x45cdb9)))
                     .recolor(ui::theme::accent_strong, light_dark(rgb(0x06625a), rgb(0x72dccd))),
             })
      .wrap()
      .gap(12);
}

}  // namespace

View motion_page() {
  return {
      exhibit("Springs and tweens", motion_curves()),
      exhibit("Enter and exit", motion_notice()),
      wide_exhibit("Tokens", theme_samples()),
      exhibit("Skeleton and spinner", motion_placeholder()),
      exhibit("Your preferences", motion_preferences()),
  };
}
