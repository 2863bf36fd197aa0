#include "slide.hpp"

#include <weft/base/approach.hpp>
#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>

#include "locate.hpp"
#include "mismatch.hpp"
#include "wording.hpp"

namespace weft::spec {

bool is_drawn_slider(const Page& page, Element element) {
  return page.attribute(element, "role") == "slider" && !page.value(element);
}

void slide_to(Driver& driver, const Locator& slider, const std::string& number) {
  const std::optional<double> wanted = parse_number<double>(number);
  if (!wanted) throw Mismatch("a slider takes a number, not " + quote(number), {});
  // An element does not outlast an action on every host.
  const auto position = [&] {
    const auto now = driver.attribute(locate_one(driver, slider), "aria-valuenow");
    return parse_number<double>(now.value_or("")).value_or(0);
  };

  driver.focus(locate_one(driver, slider));
  for (const char* stride : {"Page", "Arrow"}) {
    approach(*wanted, position,
             [&](bool up) { driver.press({concat(stride, up ? "Up" : "Down"), 0}); });
  }
  const double at = position();
  if (at == *wanted) return;
  throw Mismatch("the slider's keys do not bring it to this value",
                 {.expected = number, .actual = concat(at), .place = locate_one(driver, slider)});
}

}  // namespace weft::spec
