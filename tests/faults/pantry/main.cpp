// A little of each thing that a turn can do, for the sweeps. Its texts are too long for a string to
// hold in place.

#include <algorithm>

#include <weft/weft.hpp>

using namespace weft;

namespace {

struct Jar {
  int id = 0;
  std::string label;
};

struct Order {
  std::string name;
  int jars = 1;
};

// clang-format off
View shelf() {
  auto jars = signal(std::vector<Jar>{{1, "Seville orange marmalade"}, {2, "Pickled walnuts in port"}});
  const auto edit = [=](auto change) { return [=] { jars.update(change); }; };
  return {
      ui::button("Add", edit([](std::vector<Jar>& all) { all.push_back({3, "Damson cheese, last year's"}); })),
      ui::button("Reverse", edit([](std::vector<Jar>& all) { std::ranges::reverse(all); })),
      ui::button("Rename", edit([](std::vector<Jar>& all) { all[0].label += " (opened)"; })),
      ui::button("Take", edit([](std::vector<Jar>& all) { all.erase(all.begin() + 1); })),
      ui::column(each(jars, &Jar::id, [](Row<Jar> jar) {
        return ui::text([=] { return jar.index() + 1; }, ". ", jar[&Jar::label], ";");
      })).test_id("shelf"),
  };
}

View recipe() {
  auto text = task("recipe", [] { return http::get_json<std::string>("recipe.json"); });
  return {
      match([=] { return text.done(); }, [=](bool done) {
        const auto found = [=] { return text.value(); };
        return (done ? ui::text(found) : ui::text("Looking through the book")).test_id("recipe");
      }),
      ui::button("Spill", [] { fail_region("The page is too sticky to read"); }),
  };
}

View book() {
  auto open = signal(false);
  const auto apology = [](const RegionError& error) {
    return View{ui::text(error.message()), ui::button("Wipe", [=] { error.retry(); })};
  };
  return {
      ui::checkbox("Open the book", open),
      when(open, [=] { return boundary(recipe, apology); }, [] { return ui::text("The book is shut"); }),
  };
}

View order_form() {
  auto order = store<Order>();
  auto receipt = signal("");
  auto form = ui::form_of(order);
  return form.view({
      form.field("Name", &Order::name).required("Say whom the jars are for"),
      form.field("Jars", &Order::jars),
      ui::submit_button("Order"),
      ui::text(receipt).test_id("receipt"),
  }).on_submit([=] { receipt.set(concat(order().jars, " jars for ", order().name)); });
}
// clang-format on

View pantry() { return ui::column({shelf(), book(), order_form()}); }

}  // namespace

int main(int argc, char** argv) { return run(pantry, argc, argv); }
