// The smallest app: one signal, and three buttons that change it.

#include <weft/weft.hpp>

using namespace weft;

View counter() {
  auto count = signal(0);

  // clang-format off
  return ui::page(ui::column({
      ui::heading("Counter").font_size(18).color(ui::theme::muted),
      ui::text(count).test_id("count").font_size(72).font_weight(650),
      ui::row({
          ui::button("Decrement", [=] { count.set(count() - 1); }),
          ui::button("Reset", [=] { count.set(0); }),
          ui::button("Increment", [=] { count.set(count() + 1); }).primary(),
      }).gap(8),
  }).style(ui::theme::card).align(Align::center).padding(32).gap(8));
  // clang-format on
}

int main(int argc, char** argv) { return run(counter, argc, argv); }
