#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/services/timers.hpp>
#include <weft/widgets/badge.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/table.hpp>
#include <weft/widgets/theme.hpp>
#include <weft/widgets/toggle.hpp>
#include <weft/widgets/tree.hpp>
#include <weft/widgets/virtual_list.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

constexpr std::size_t order_count = 1'000'000;

constexpr std::string_view order_customers[] = {
    "Halcyon Press",   "Birch & Vale", "Northlight Optics", "Okafor Freight",
    "Tidewater Foods", "Kestrel Labs", "Maison Perrin"};
constexpr std::string_view order_cities[] = {"Lisbon", "Osaka", "Leeds", "Nairobi", "Montréal"};

View order_cell(std::size_t order, std::size_t column) {
  const std::size_t cents = 1500 + (order + 3) % 997 * 7919 % 240'000;
  switch (column) {
    case 0: return ui::text("#", order + 1);
    case 1: return ui::text(order_customers[order * 3 % 7]).ellipsis();
    case 2: return ui::text(order_cities[order * 2 % 5]).ellipsis().color(ui::theme::muted);
    case 3:
      if (order % 9 == 4) return ui::badge("Overdue", ui::Tone::danger);
      return order % 4 == 2 ? ui::badge("Open") : ui::badge("Paid", ui::Tone::success);
    default: return ui::text("€", fixed(static_cast<double>(cents) / 100, 2));
  }
}

View orders_exhibit() {
  const auto sort = signal(ui::Sort{.column = 0});
  const auto selected = signal<std::optional<std::size_t>>(1);
  const auto opened = signal("Enter opens an order. Shift and an arrow resize a column.");
  const auto table = ui::table_ref();
  const auto order_in = [=](std::size_t row) {
    return sort.peek().descending ? order_count - 1 - row : row;
  };
  effect([=] {
    sort();
    table.invalidate();
  });
  const std::vector<ui::Column> columns = {
      {.title = "Order", .width = 120},
      {.title = "Customer", .width = 200, .grow = true, .sortable = false},
      {.title = "City", .sortable = false},
      {.title = "Status", .width = 120, .sortable = false},
      {.title = "Total", .width = 130, .align = TextAlign::end, .sortable = false}};
  const auto cell = [=](std::size_t row, std::size_t column) {
    return order_cell(order_in(row), column);
  };
  return {
      ui::table("Orders", columns, order_count, cell)
          .ref(table)
          .sort(sort)
          .selection(selected)
          .on_activate([=](std::size_t row) { opened.set(concat("Opened #", order_in(row) + 1)); })
          .height(34 + 7 * 32)
          .font_size(14),
      ui::text(opened).test_id("opened").font_size(13).color(ui::theme::muted),
  };
}

using ProjectItems = std::vector<ui::TreeItem<std::string>>;

ui::TreeItem<std::string> project_item(const std::string& name, std::string note = "") {
  const bool folder = !name.contains('.');
  return {name, name, folder, folder ? ui::icons::folder : ui::icons::file, std::move(note)};
}

Async<ProjectItems> project_frames() {
  co_await delay(400);
  ProjectItems frames;
  for (int frame = 1; frame <= 2000; ++frame) frames.push_back(project_item(concat(frame, ".png")));
  co_return frames;
}

Async<ProjectItems> project_folder(std::string name) {
  if (name == "frames") co_return co_await project_frames();
  if (name == "private") co_return Failure{Failure::Kind::permission_denied, name};
  if (name == "shaders") co_return ProjectItems{project_item("sky.glsl", "2 kB")};
  co_return ProjectItems{project_item("shaders"), project_item("camera.cpp", "14 kB"),
                         project_item("main.cpp", "3 kB")};
}

View project_exhibit() {
  const ProjectItems roots = {project_item("frames"), project_item("private"), project_item("src"),
                              project_item("README.md", "1 kB")};
  return ui::tree("Project", signal<std::optional<std::string>>("camera.cpp"), roots,
                  project_folder)
      .expanded(signal<std::vector<std::string>>({"src"}))
      .height(250)
      .font_size(14);
}

View chat_message(std::size_t index) {
  constexpr std::string_view people[] = {"Amara", "Jonas", "Mei"};
  constexpr std::string_view words[] = {
      "The night's render is done.",
      "Frames 412 to 430 flicker where the camera passes the lamp. I have put the samples up, and "
      "queued those again.",
      "Thanks. Shall we look at them after lunch?",
      "Yes, and bring the new sky: it is much closer to the storyboard than the one that we "
      "showed."};
  const Box sender = ui::text(people[index % 3]).font_weight(600).grow();
  const Box number = ui::text("No. ", index + 1).font_size(12).color(ui::theme::muted);
  return ui::column({ui::row({sender, number}), ui::text(words[index % 4])})
      .grow()
      .padding(6, 14, 6, 4);
}

View chat_exhibit() {
  const auto count = signal<std::size_t>(5000);
  const auto following = signal(true);
  return {
      ui::virtual_list("Messages", count, ui::estimated(64), chat_message)
          .follow_tail(following)
          .height(206)
          .font_size(14),
      ui::row({ui::toggle("Follow", following),
               ui::button("Add a message", [=] { count.set(count() + 1); }).quiet()})
          .justify(Justify::space_between),
  };
}

}  // namespace

View data_page() {
  return {wide_exhibit("Table of a million rows", orders_exhibit()),
          exhibit("Tree", project_exhibit()),
          exhibit("List with rows of any height", chat_exhibit())};
}
