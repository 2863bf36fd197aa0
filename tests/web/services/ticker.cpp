// An app that uses one service.

#include <weft/weft.hpp>

using namespace weft;

int main(int argc, char** argv) {
  static constexpr auto app = []() -> View {
    const auto rung = signal(false);
    after(1, [=] { rung.set(true); });
    return ui::text("Rung: ", rung);
  };
  return run(app, argc, argv);
}
