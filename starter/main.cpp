#include <weft/weft.hpp>

using namespace weft;

View app() {
  // Signals hold state. When one changes, only what reads it is updated.
  auto name = signal("");
  auto waves = signal(0);
  auto who = [=] { return name().empty() ? "world" : name(); };

  // clang-format off
  return ui::page(ui::column({
      ui::image("", asset("icon.svg")).width(64),
      ui::heading([=] { return "Hello, " + who() + "!"; }).font_size(32).break_words(),
      ui::text("Edit main.cpp and save it to see the change.").color(ui::theme::muted),
      ui::text_field("Your name", name),
      ui::row({
          ui::button("Wave", [=] { waves.set(waves() + 1); }).primary(),
          ui::text("Waves: ", waves).test_id("waves"),
      }).align(Align::center).gap(16),
  }).style(ui::theme::card).padding(32).gap(16));
  // clang-format on
}

int main(int argc, char** argv) { return run(app, argc, argv); }
