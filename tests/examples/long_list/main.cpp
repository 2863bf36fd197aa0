// 10,000 rows, and a button for each kind of one-row edit.

#include <string>

#include <weft/weft.hpp>

using namespace weft;

View long_list() {
  auto items = rows<std::string>();
  for (int i = 0; i < 10'000; ++i) items.push_back(concat(i));

  return {
      ui::button("Insert", [=] { items.insert(5'000, "new"); }),
      ui::button("Remove", [=] { items.remove(5'000); }),
      ui::button("Move", [=] { items.move(0, 9'999); }),
      ui::button("Set", [=] { items.set(5'000, "changed"); }),
      html::ul(each(items, [](Row<std::string> item) { return html::li(item); })),
  };
}

int main(int argc, char** argv) { return run(long_list, argc, argv); }
