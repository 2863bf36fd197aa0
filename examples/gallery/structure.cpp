#include <weft/widgets/accordion.hpp>
#include <weft/widgets/card.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/progress.hpp>
#include <weft/widgets/split_pane.hpp>
#include <weft/widgets/tabs.hpp>
#include <weft/widgets/text_field.hpp>
#include <weft/widgets/theme.hpp>
#include <weft/widgets/toolbar.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

Box structure_note(View words) { return ui::text(words).color(ui::theme::muted); }

// clang-format off
View account_tabs() {
  auto name = signal("Ada Lovelace");
  return ui::tabs("Account", {
      {"Profile", [=] { return ui::text_field("Display name", name); }},
      {"Team", [] { return structure_note("Three people can edit this project."); }},
      {"Audit", [] { return structure_note("Nothing has changed."); }, true},
      {"Billing", [=] { return structure_note({"Invoices go to ", name, "."}); }},
  });
}

View questions_accordion() {
  return ui::accordion(signal<std::optional<std::size_t>>(0), {
      {"Shipping", [] { return structure_note("Orders arrive in two to four days."); }},
      {"Returns", [] { return structure_note("Send anything back within a month."); }},
      {"Warranty", [] { return structure_note("Two years, on parts and labour."); }},
  });
}

View storage_card() {
  return ui::card("Storage", {
      ui::progress("Used", 0.42),
      structure_note("4.2 GB of 10 GB used"),
  }, 3);
}

View zoom_toolbar() {
  auto zoom = signal(100);
  auto bold = signal(false);
  return {
      ui::toolbar("Preview", {
          ui::icon_button("Zoom out", ui::icons::minus, [=] { zoom.set(zoom() - 25); })
              .disabled([=] { return zoom() == 75; }),
          ui::icon_button("Zoom in", ui::icons::plus, [=] { zoom.set(zoom() + 25); })
              .disabled([=] { return zoom() == 150; }),
          ui::button("Reset", [=] { zoom.set(100); }).quiet()
              .disabled([=] { return zoom() == 100; }),
          ui::divider(),
          ui::checkbox("Bold", bold).margin(0, 6),
      }).padding(4).border(1, ui::theme::divider).radius(10),
      ui::text("The quick brown fox, at ", zoom, "%").test_id("preview").style([=] {
        return Style().font_size(percent(zoom())).font_weight(bold() ? 700 : 400);
      }),
  };
}

View mail_panes() {
  const auto pane = [](Text title, Text detail) {
    return ui::column({ui::text(title).font_weight(600), structure_note(detail)}).padding(10, 14);
  };
  const Box reading = ui::split_pane("Message", signal(0.5),
      pane("Engine notes", "The second draft is ready to read."),
      pane("Reply", "Thank you. I will look today."),
      {.orientation = ui::Orientation::vertical});
  return ui::split_pane("Folders", signal(0.3), pane("Inbox", "2 unread"), reading.grow(),
                        {.min_first = 90, .min_second = 160})
      .height(180).border(1, ui::theme::divider).radius(10);
}
// clang-format on

}  // namespace

View structure_page() {
  return {
      exhibit("Tabs", account_tabs()),     exhibit("Accordion", questions_accordion()),
      exhibit("Toolbar", zoom_toolbar()),  exhibit("Card", storage_card()),
      exhibit("Split pane", mail_panes()),
  };
}
