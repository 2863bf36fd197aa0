// A counter that prints, can misbehave, and has a table, which the desktop cannot show.

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include <weft/app/run.hpp>
#include <weft/html.hpp>
#include <weft/view.hpp>

namespace {

using namespace weft;

int notes_in_this_process = 0;

View sample() {
  std::puts("chatter");
  auto count = signal(0);
  return {
      html::button("Add").on_click([=] { count.set(count() + 1); }),
      html::button("Quit").on_click([] { std::exit(0); }),
      html::button("Crash").on_click([] { std::raise(SIGKILL); }),
      html::button("Hang").on_click([] { pause(); }),
      html::button("Note").on_click([=] { count.set(++notes_in_this_process); }),
      html::table(html::caption(count).test_id("count")),
  };
}

}  // namespace

int main(int argc, char** argv) {
  if (const char* log = std::getenv("STARTS")) std::ofstream(log, std::ios::app) << "started\n";
  const bool targets_desktop = argc > 1 && std::string_view(argv[1]) == "desktop";
  return detail::run_app([] { return sample(); }, {"sample", "Sample", targets_desktop}, argc,
                         argv);
}
