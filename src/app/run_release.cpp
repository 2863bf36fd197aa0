#include <cstdio>

#include <weft/app/run.hpp>
#include <weft/desktop/run.hpp>
#include <weft/text/font.hpp>

#include "no_window.hpp"

void weft::detail::use_app_fonts() { text::use_app_fonts(); }

int weft::detail::run_app(FunctionRef<View()> app, const AppInfo& info, int /*argc*/,
                          char** /*argv*/) {
  if (info.targets_desktop) return desktop::run(app, {.name = info.name, .title = info.title});
  std::fprintf(stderr, "weft: %s\n", no_window);
  return 2;
}
