// One of each widget that needs layout, with gradients and transforms.

#include <cstddef>
#include <string>
#include <vector>

#include <weft/weft.hpp>

using namespace weft;
namespace theme = ui::theme;

namespace {

/// A PNG of 16 by 8 pixels, whose left half is indigo and right half orange.
constexpr char flag_png[] =
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAABAAAAAICAIAAAB/FOjAAAAAGElEQVR42mMI"
    "dH2AFX2dx40VMYxqoIUGAH0SxQGaN4XgAAAAAElFTkSuQmCC";

// clang-format off
Box card(Text title, View content) {
  return ui::column({ui::heading(title, 2).font_size(16), content})
      .style(theme::card).gap(10).padding(14);
}

View writing() {
  auto text = signal("");
  auto field = element_ref();
  auto greet = [=] {
    field.select(99, 8);
    text.set("¡Hola, amigo!");
  };
  return card("Text area and progress", {
      ui::text_area("Message", text).placeholder("Up to 20 bytes").height(100)
          .ref(field).on_key("ctrl+g", greet),
      ui::progress("Length", [=] { return static_cast<double>(text().size()) / 20; }).width(200),
      ui::text(text).test_id("echo").pre_wrap().height(24).overflow(Overflow::hidden),
  });
}

View scrolling() {
  auto area = element_ref();
  auto top = signal(0.0);
  std::vector<View> lines;
  for (int line = 1; line <= 20; ++line) lines.push_back(ui::text("Line ", line).height(24));
  return card("Scroll area", {
      ui::scroll_area("Lines", ui::column(lines)).height(96).ref(area)
          .on(events::scroll, [=](const ScrollEvent& event) { top.set(event.top); }),
      ui::row({
          ui::text(top).test_id("top").grow(),
          ui::button("Rewind", [=] { area.scroll_to(0, 0); }).quiet(),
      }),
  });
}

View listing() {
  auto count = signal<std::size_t>(100'000'000);
  auto picked = signal("none");
  auto list = ui::list_ref();
  auto row = [=](std::size_t index) {
    return View{
        ui::text("Row ", index).grow(),
        ui::button("Pick", [=] { picked.set(concat(index)); }).quiet().font_size(13),
    };
  };
  return card("Virtual list", {
      ui::virtual_list("Rows", count, 32, row).ref(list).height(160),
      ui::row({
          ui::text(picked).test_id("picked").grow(),
          ui::button("Middle", [=] { list.scroll_to(count() / 2); }).quiet(),
          ui::button("Last", [=] { list.scroll_into_view(count() - 1); }).quiet(),
          ui::button("Shorten", [=] { count.set(10); }).quiet(),
      }),
  });
}

View panning() {
  auto view = signal(Gesture());
  auto follow = [=](Gesture step) {
    view.set({.pan_x = view().pan_x + step.pan_x, .pan_y = view().pan_y + step.pan_y,
              .zoom = view().zoom * step.zoom});
  };
  auto tile = ui::row().test_id("tile").width(60).height(40).radius(8)
      .background(linear_gradient(90, theme::accent, theme::danger))
      .style([=] { return Style().translate(view().pan_x, view().pan_y).scale(view().zoom); });
  return card("Gestures", {
      ui::gestures(ui::row(tile), follow).test_id("map").height(130).justify(Justify::center)
          .overflow(Overflow::hidden).radius(8).background(theme::wash).cursor(Cursor::grab),
      ui::text([=] {
        return concat(fixed(view().pan_x, 0), ", ", fixed(view().pan_y, 0), " at ", fixed(view().zoom, 2));
      }).test_id("view"),
  });
}

View painting() {
  return card("Image and transform", ui::row({
      ui::image("A flag", flag_png).width(64),
      ui::row().test_id("turned").width(40).height(20).rotate(90)
          .background(linear_gradient(180, theme::accent, transparent)),
  }).gap(24).height(40));
}

View windowing() {
  auto open = signal(false);
  auto name = signal("Ada");
  auto saves = signal(0);
  auto details = [=] {
    return ui::column({
        ui::text_field("Name", name).autofocus(),
        ui::button("Done", [=] { open.set(false); }).align_self(Align::end),
    }).gap(12).padding(16).on_key("ctrl+s", [=] { name.set("Saved"); });
  };
  return card("Window", {
      ui::row({
          ui::text("Saves: ", saves).test_id("saves").grow(),
          ui::button("Details", [=] { open.set(true); }),
      }).on_key("ctrl+s", [=] { saves.set(saves() + 1); }, {.anywhere = true}),
      when(open, [=] {
        return ui::window([=] { return "About " + name(); }, details)
            .size(320, 160).on_close([=] { open.set(false); });
      }),
  });
}

/// At /#data, alone: as many rows as the address's query says, or 100 million.
View tall_data() {
  auto count = [] { return parse_number<std::size_t>(location().query).value_or(100'000'000); };
  auto note = [](std::size_t index) { return ui::text("Note ", index).height(20 + index % 5 * 10); };
  auto cell = [](std::size_t row, std::size_t column) { return concat("abcde"[column], row); };
  return ui::row({
      ui::virtual_list("Notes", count, ui::estimated(24), note).width(300),
      ui::table("Cells", {{"A"}, {"B"}, {"C"}, {"D"}, {"E"}}, count, cell).width(820),
  });
}

View widgets() {
  if (untrack([] { return location().fragment == "data"; })) return tall_data();
  return ui::page(ui::grid({fr(1), fr(1)}, {
      writing(), scrolling(), listing(), panning(), painting(), windowing(),
  }).gap(12).width(740)).padding(12);
}
// clang-format on

}  // namespace

int main(int argc, char** argv) { return run(widgets, argc, argv); }
