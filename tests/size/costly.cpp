// The counter of an author who has not heard what std::format costs.

#include <format>

#include <weft/weft.hpp>

using namespace weft;

namespace {

View costly() {
  auto count = signal(0);
  return ui::column({
      ui::text([=] { return std::format("{} clicks", count()); }),
      ui::button("Increment", [=] { count.set(count() + 1); }),
  });
}

}  // namespace

int main(int argc, char** argv) { return run(costly, argc, argv); }
