#include <weft/view/each.hpp>
#include <weft/widgets/accordion.hpp>
#include <weft/widgets/card.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/drag.hpp>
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

View track_list(ui::Drags<std::string> drags, const char* name, Rows<std::string> tracks,
                Rows<std::string> other) {
  const auto item = [=](Row<std::string> track) {
    return drags.source(track, track.peek(), ui::text(track).ellipsis());
  };
  const auto take = [=](const std::string& title, std::size_t index) {
    for (auto list : {tracks, other}) list.remove_if([&](auto& each) { return each == title; });
    tracks.insert(index, title);
  };
  return ui::column({
      structure_note(name).font_size(13).padding(0, 6),
      drags.list(name, [=] { return each(tracks, item); }, take).grow(),
  }).grow().basis(0);
}

View playlists() {
  auto library = rows<std::string>({"Clair de lune", "Gymnopédie", "Nimrod"});
  auto queue = rows<std::string>({"The Swan"});
  auto playing = signal("Drop a track to play it");
  return ui::drag_area<std::string>([=](ui::Drags<std::string> drags) {
    return ui::row({
        track_list(drags, "Library", library, queue),
        track_list(drags, "Up next", queue, library),
        drags.target("Player", {ui::icon(ui::icons::play).font_size(22), ui::text(playing)},
                     [=](const std::string& title) { playing.set(concat("Playing ", title)); })
            .grow().basis(0).align(Align::center).justify(Justify::center).gap(8).padding(12)
            .border(1, ui::theme::divider).color(ui::theme::muted).text_align(TextAlign::center),
    }).align(Align::stretch).gap(12);
  });
}
// clang-format on

}  // namespace

View structure_page() {
  return {
      exhibit("Tabs", account_tabs()),     exhibit("Accordion", questions_accordion()),
      exhibit("Toolbar", zoom_toolbar()),  exhibit("Card", storage_card()),
      exhibit("Split pane", mail_panes()), wide_exhibit("Drag and drop", playlists()),
  };
}
