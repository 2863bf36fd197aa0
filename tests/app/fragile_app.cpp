// Makes the mistake that MISTAKE names, which shows only when an allocation fails.

#include <cstdlib>
#include <memory>
#include <string_view>

#include <weft/app/run.hpp>
#include <weft/html.hpp>
#include <weft/view.hpp>

namespace {

using namespace weft;

int builds = 0;

View fragile() {
  const std::string_view mistake = std::getenv("MISTAKE");
  if (mistake == "repeats" || builds == 0) ++builds;
  if (mistake == "leaks") {
    const int* first = new int(1);
    const auto second = std::make_unique<int>(2);
    delete first;
  }
  if (mistake == "crashes") {
    [] noexcept { const auto held = std::make_unique<int>(1); }();
  }
  auto note = signal("");
  return {html::p({"Built ", builds}).test_id("builds"), html::p(note).test_id("note"),
          html::button("Note").on_click([=] { note.set("Too long to be held in place"); })};
}

}  // namespace

int main(int argc, char** argv) { return run(fragile, argc, argv); }
