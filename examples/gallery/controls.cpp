#include <weft/services/locale.hpp>
#include <weft/widgets/badge.hpp>
#include <weft/widgets/password_field.hpp>
#include <weft/widgets/radio_group.hpp>
#include <weft/widgets/search_field.hpp>
#include <weft/widgets/segmented.hpp>
#include <weft/widgets/toggle.hpp>

#include "gallery.hpp"

using namespace weft;

View controls_page() {
  auto on = signal(true);
  auto number = signal(1);
  auto text = signal("Weft");
  return {exhibit("Switch", ui::toggle("Notifications", on)),
          exhibit("Radio group", ui::radio_group("Size", number, {{0, "Small"}, {1, "Large"}})),
          exhibit("Segmented", ui::segmented("Size", number, {{0, "Small"}, {1, "Large"}})),
          exhibit("Search", ui::search_field("Search", text).placeholder("Search")),
          exhibit("Password", ui::password_field("Password", text)),
          exhibit("Badge", ui::badge(locale().date(today()), ui::Tone::success))};
}
