// The table of js-framework-benchmark, in plain HTML elements.

#include <cstddef>
#include <random>
#include <span>
#include <string>
#include <string_view>

#include <weft/weft.hpp>

using namespace weft;

struct Item {
  int id;
  std::string label;
};

constexpr std::string_view adjectives[] = {
    "pretty",      "large",   "big",       "small", "tall",      "short",    "long",
    "handsome",    "plain",   "quaint",    "clean", "elegant",   "easy",     "angry",
    "crazy",       "helpful", "mushy",     "odd",   "unsightly", "adorable", "important",
    "inexpensive", "cheap",   "expensive", "fancy"};
constexpr std::string_view colours[] = {"red",    "yellow", "blue",  "green", "pink",  "brown",
                                        "purple", "brown",  "white", "black", "orange"};
constexpr std::string_view nouns[] = {"table", "chair", "house",   "bbq",      "desk",
                                      "car",   "pony",  "cookie",  "sandwich", "burger",
                                      "pizza", "mouse", "keyboard"};

std::string_view pick(std::span<const std::string_view> words) {
  static std::minstd_rand
      random;  // NOLINT(bugprone-random-generator-seed): specs need one sequence
  return words[random() % words.size()];
}

std::string random_label() {
  // One at a time: compilers differ on the order in which they evaluate arguments.
  const auto adjective = pick(adjectives);
  const auto colour = pick(colours);
  return concat(adjective, " ", colour, " ", pick(nouns));
}

View icon(Text classes) { return html::span().class_name(classes).aria("aria-hidden", "true"); }

View table_row(Row<Item> item, Signal<int> selected, Selector<int> is_selected) {
  const int id = item.peek().id;

  // clang-format off
  return html::tr({
      html::td(id).class_name("col-md-1"),
      html::td(html::a(item[&Item::label]).on_click([=] { selected.set(id); }))
          .class_name("col-md-4"),
      html::td(html::a(icon("glyphicon glyphicon-remove")).on_click([=] { item.remove(); }))
          .class_name("col-md-1"),
      html::td().class_name("col-md-6"),
  }).class_if("danger", [=] { return is_selected(id); });
  // clang-format on
}

View action(Text id, Text label, auto on_click) {
  auto button = html::button(label).id(id).type("button").class_name("btn btn-primary btn-block");
  return html::div(button.on_click(on_click)).class_name("col-sm-6 smallpad");
}

View keyed_table() {
  auto items = rows<Item>();
  auto last_id = signal(0);
  auto selected = signal(0);
  auto is_selected = selector(selected);

  auto append = [=](int count) {
    for (int id = last_id() + 1; id <= last_id() + count; ++id) {
      items.push_back({id, random_label()});
    }
    last_id.set(last_id() + count);
  };
  auto create = [=](int count) {
    items.clear();
    append(count);
  };
  auto update = [=] {
    for (std::size_t i = 0; i < items.size(); i += 10) {
      items[i][&Item::label].update([](std::string& label) { label += " !!!"; });
    }
  };
  auto swap = [=] {
    if (items.size() > 998) items.swap(1, 998);
  };

  // clang-format off
  return html::div({
      html::div(html::div({
          html::div(html::h1("Weft keyed")).class_name("col-md-6"),
          html::div(html::div({
              action("run", "Create 1,000 rows", [=] { create(1000); }),
              action("runlots", "Create 10,000 rows", [=] { create(10000); }),
              action("add", "Append 1,000 rows", [=] { append(1000); }),
              action("update", "Update every 10th row", update),
              action("clear", "Clear", [=] { items.clear(); }),
              action("swaprows", "Swap Rows", swap),
          }).class_name("row")).class_name("col-md-6"),
      }).class_name("row")).class_name("jumbotron"),
      html::table(html::tbody(each(items, [=](Row<Item> item) {
        return table_row(item, selected, is_selected);
      }))).class_name("table table-hover table-striped test-data"),
      icon("preloadicon glyphicon glyphicon-remove"),
  }).class_name("container");
  // clang-format on
}

int main(int argc, char** argv) { return run(keyed_table, argc, argv); }
