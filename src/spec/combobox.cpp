#include "combobox.hpp"

#include <optional>

#include "locate.hpp"
#include "mismatch.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

std::optional<Element> shown_option(const Page& page, Element combobox, const std::string& name) {
  const std::optional<std::string> list_id = page.attribute(combobox, "aria-controls");
  if (!list_id) return std::nullopt;
  const Locator option{.kind = Locator::Kind::role, .value = "option", .name = name};
  for (const Element each : descendants(page, page.root())) {
    if (page.attribute(each, "id") != list_id) continue;
    for (const Element found : locate(page, option, each)) {
      if (!page.disabled(found)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_aria_combobox(const Page& page, Element element) {
  return page.attribute(element, "role") == "combobox";
}

void pick_in_combobox(Driver& driver, const Locator& combobox, const std::string& name) {
  // An element lasts only until the driver acts.
  const auto field = [&] { return locate_one(driver, combobox); };
  driver.focus(field());
  if (driver.attribute(field(), "aria-expanded") != "true") driver.click(field());
  if (!shown_option(driver, field(), name)) {
    const bool editable = driver.attribute(field(), "aria-autocomplete").has_value();
    editable ? driver.fill(field(), name) : driver.type(name);
  }
  const std::optional<Element> option = shown_option(driver, field(), name);
  if (!option) {
    throw Mismatch("no-such-option: no enabled option is named " + quote(name), {.place = field()});
  }
  driver.click(*option);
}

}  // namespace weft::spec
