// Every widget, a page for each family.

#include <algorithm>
#include <string_view>
#include <vector>

#include <weft/app/run.hpp>
#include <weft/widgets/router.hpp>
#include <weft/widgets/theme.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

struct Page {
  std::string_view fragment, title, summary;
  View (*exhibits)();
};

constexpr Page pages[] = {
    {"controls", "Controls", "For entering and showing a value.", controls_page},
    {"overlays", "Overlays", "They float, and stay inside the window.", overlays_page},
    {"menus", "Menus", "Lists of commands, and of choices.", menus_page},
    {"structure", "Structure", "For dividing and arranging an app.", structure_page},
    {"data", "Data", "Only the rows in view are mounted.", data_page},
    {"content", "Content", "Text to read, select and edit.", content_page},
    {"charts", "Charts", "Vector drawing, on every host.", charts_page},
    {"motion", "Motion and theme", "Springs, transitions and tokens.", motion_page},
};

const Page* current_page() {
  const Page* found = std::ranges::find(pages, location().fragment, &Page::fragment);
  return found == std::end(pages) ? pages : found;
}

View navigation() {
  std::vector<View> links;
  for (const Page& page : pages) {
    links.push_back(ui::link_to(page.title, concat("#", page.fragment)).current([&page] {
      return current_page() == &page;
    }));
  }
  const Box brand = ui::text("Weft gallery").font_weight(700).padding(4, 10, 12, 10);
  return Box("nav", {brand, links})
      .label("Pages")
      .display(Display::flex)
      .direction(Direction::column)
      .shrink(0)
      .gap(2)
      .padding(24, 12)
      .background(ui::theme::surface)
      .border(1, ui::theme::divider)
      .border_width(0, 1, 0, 0);
}

View page_view(const Page* page) {
  return ui::column({
                        ui::heading(page->title),
                        ui::text(page->summary).color(ui::theme::muted).margin(0, 0, 16, 0),
                        ui::row(page->exhibits()).wrap().align(Align::stretch).gap(16),
                    })
      .max_width(1040);
}

View gallery() {
  const Box content = Box("main", match(current_page, page_view)).grow().basis(0).min_width(0);
  return ui::row({navigation(), content.padding(24, 28)})
      .align(Align::stretch)
      .min_height(percent(100))
      .font_size(15)
      .background(ui::theme::backdrop)
      .color(ui::theme::text);
}

}  // namespace

Box exhibit(Text title, View content) {
  const Box caption = ui::heading(title, 2).font_size(13).color(ui::theme::muted);
  return ui::column({caption, content})
      .style(ui::theme::card)
      .grow()
      .basis(300)
      .padding(18)
      .gap(12);
}

Box wide_exhibit(Text title, View content) { return exhibit(title, content).basis(percent(100)); }

int main(int argc, char** argv) { return run(gallery, argc, argv); }
