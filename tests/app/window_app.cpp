// A portable counter, which also shows the libraries that its process has loaded.

#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include <weft/weft.hpp>

static_assert(std::string_view(WEFT_DESKTOP_TITLE) == R"("Quotes"; #, $1 & \ é)");

namespace {

using namespace weft;

bool has_loaded(std::string_view library) {
  std::ifstream maps("/proc/self/maps");
  return std::string(std::istreambuf_iterator(maps), {}).contains(library);
}

View counter() {
  constexpr Color paper = light_dark(rgb(0xff0000), rgb(0x0000ff));
  auto count = signal(0);
  after(500, [=] { count.set(count() + 100); });
  return ui::column({
      ui::column().height(10).background(paper),
      ui::button("Add", [=] { count.set(count() + 1); }),
      ui::button("Warn", [] { warn({"odd: it is"}); }),
      ui::text(count).test_id("count"),
      ui::text("GTK ", has_loaded("libgtk"), ", Pango ", has_loaded("libpango")),
  });
}

}  // namespace

int main(int argc, char** argv) { return run(counter, argc, argv); }
