// A counter that prints, can quit, and has a table, which the desktop cannot show.

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <weft/app/run.hpp>
#include <weft/html.hpp>
#include <weft/view.hpp>

namespace {

using namespace weft;

View sample() {
  std::puts("chatter");
  auto count = signal(0);
  return {
      html::button("Add").on_click([=] { count.set(count() + 1); }),
      html::button("Quit").on_click([] { std::exit(0); }),
      html::table(html::caption(count).test_id("count")),
  };
}

}  // namespace

int main(int argc, char** argv) {
  const bool targets_desktop = argc > 1 && std::string_view(argv[1]) == "desktop";
  return detail::run_app([] { return sample(); }, targets_desktop, argc, argv);
}
