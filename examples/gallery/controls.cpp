#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <weft/services/locale.hpp>
#include <weft/widgets/badge.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/date_picker.hpp>
#include <weft/widgets/form.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/image.hpp>
#include <weft/widgets/number_field.hpp>
#include <weft/widgets/password_field.hpp>
#include <weft/widgets/progress.hpp>
#include <weft/widgets/search_field.hpp>
#include <weft/widgets/segmented.hpp>
#include <weft/widgets/slider.hpp>
#include <weft/widgets/toggle.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

// clang-format off
View buttons_exhibit() {
  auto uploaded = signal(0.4);
  auto done = [=] { return uploaded() >= 1; };
  return exhibit("Buttons and progress", {
      ui::row({
          ui::button("Upload", [=] { uploaded.set(uploaded() + 0.3); }).primary().disabled(done),
          ui::button("Cancel", [=] { uploaded.set(0); }),
          ui::icon_button("Start again", ui::icons::refresh, [=] { uploaded.set(0.1); }),
      }).wrap().gap(8),
      ui::progress("Uploaded", uploaded).margin(6, 0),
      ui::row({
          ui::badge("Draft"),
          ui::badge("Beta", ui::Tone::accent),
          ui::badge("Live", ui::Tone::success),
          ui::badge("Slow", ui::Tone::warning),
          ui::badge("Down", ui::Tone::danger),
      }).wrap().gap(6),
  });
}

View switches_exhibit() {
  auto notify = signal(true), digest = signal(false), sounds = signal(true);
  auto muted = [=] { return !notify(); };
  return exhibit("Switch and checkbox", {
      ui::toggle("Notifications", notify),
      ui::toggle("Weekly digest", digest).disabled(muted),
      ui::checkbox("Play a sound", sounds).disabled(muted),
  });
}

View sliders_exhibit() {
  auto volume = signal(60);
  auto speed = signal(1.25);
  return exhibit("Slider", {
      ui::slider("Volume", volume).value_text([=] { return concat(volume(), '%'); }),
      ui::slider("Speed", speed).min(0.5).max(2).step(0.25).disabled([=] { return volume() == 0; }),
  });
}

View choices_exhibit() {
  enum class Plan { free, team, business };
  auto yearly = signal(false);
  auto plan = signal(Plan::team);
  auto plans = [=] {
    const int months = yearly() ? 10 : 1;
    return std::vector<ui::Option<Plan>>{
        {Plan::free, "Free"},
        {Plan::team, concat("Team, $", locale().number(120 * months))},
        {Plan::business, "Business, by invitation", true},
    };
  };
  return exhibit("Segmented control and radio group", {
      ui::segmented("Billing", yearly, {{false, "Monthly"}, {true, "Yearly"}}, ui::Label::hidden),
      ui::radio_group("Plan", plan, plans),
  });
}

View fields_exhibit() {
  return exhibit("Text, password and search", {
      ui::search_field("Search", signal(""), ui::Label::hidden).placeholder("Search members"),
      ui::text_field("Email", signal("ada@example.com")),
      ui::password_field("Password", signal("correct horse")),
  });
}

View numbers_exhibit() {
  auto seats = signal(12);
  auto price = signal(9.5);
  auto total = [=] { return concat("Total $", locale().number(seats() * price(), 2)); };
  return exhibit("Number field", ui::column({
      ui::number_field("Seats", seats).min(1).max(100).hint("Up to 100"),
      ui::number_field("Price", price).min(0).step(0.05),
      ui::text(total).test_id("total").font_weight(600),
  }).gap(4));
}

struct Stay {
  Date arrival = today().plus_days(14);
  std::optional<Date> departure;
};

View dates_exhibit() {
  auto stay = store<Stay>();
  auto form = ui::form_of(stay);
  auto outcome = signal("");
  auto arrival = [](auto day) { return ui::date_picker("Check in", day).min(today()); };
  auto departure = [=](auto day) {
    return ui::date_picker("Check out", day).min([=] { return stay().arrival.plus_days(1); });
  };
  auto book = [=] {
    outcome.set(concat("Nights booked: ", stay().departure->serial() - stay().arrival.serial()));
  };
  return exhibit("Date picker, in a form", form.view({
      form.control(&Stay::arrival, arrival).test_id("check-in"),
      form.control(&Stay::departure, departure).required("Say when you leave"),
      ui::row({ui::submit_button("Book"), ui::text(outcome).role("status").test_id("booked")}).gap(12),
  }).on_submit(book).gap(4));
}

View icons_exhibit() {
  using namespace ui::icons;
  constexpr std::pair<const char*, ui::Icon> all[] = {
      {"chevron_up", chevron_up}, {"chevron_down", chevron_down}, {"chevron_left", chevron_left},
      {"chevron_right", chevron_right}, {"arrow_up", arrow_up}, {"arrow_down", arrow_down},
      {"check", check}, {"close", ui::icons::close}, {"plus", plus}, {"minus", minus},
      {"menu", menu}, {"more", more}, {"grip", grip}, {"info", info}, {"warning", warning},
      {"success", success}, {"search", search}, {"edit", edit}, {"copy", copy}, {"trash", trash},
      {"undo", undo}, {"redo", redo}, {"save", save}, {"refresh", refresh}, {"play", play},
      {"pause", ui::icons::pause}, {"file", file}, {"folder", folder}, {"calendar", calendar},
      {"eye", eye}, {"eye_off", eye_off},
  };
  std::vector<View> drawn;
  for (const auto& [name, shape] : all) drawn.push_back(ui::icon(shape, name));
  return exhibit("Icons", ui::row(drawn).wrap().gap(20, 17).font_size(20));
}
// clang-format on

View image_exhibit() {
  constexpr const char* hills =
      "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='320' height='220' "
      "viewBox='0 0 320 220'><linearGradient id='a' x2='0' y2='1'><stop stop-color='%238f86f5'/>"
      "<stop offset='.7' stop-color='%23ffc9a8'/></linearGradient>"
      "<path d='M0 0h320v220H0z' fill='url(%23a)'/><circle cx='215' cy='112' r='28' "
      "fill='%23fff3dc'/><path d='M0 140q70-70 150-10t170-5v95H0z' fill='%236d5fd6'/>"
      "<path d='M0 185q90-50 170-15t150-20v70H0z' fill='%233b3190'/></svg>";
  return exhibit("Image", ui::image("Hills at dusk", hills).width(320).radius(10));
}

}  // namespace

View controls_page() {
  return {buttons_exhibit(), switches_exhibit(), sliders_exhibit(),
          choices_exhibit(), fields_exhibit(),   numbers_exhibit(),
          dates_exhibit(),   icons_exhibit(),    image_exhibit()};
}
