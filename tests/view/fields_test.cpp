#include "rig.hpp"

namespace weft::test {
namespace {

using Fields = ViewTest;

TEST_F(Fields, TextFlowsBothWays) {
  auto word = signal("a");
  Page page([=] {
    return View{html::input().id("line").bind(word), html::textarea().id("area").bind(word)};
  });
  page.user.fill(page["line"], "b");
  EXPECT_EQ(value_of(page["area"]), "b");
  page.user.fill(page["area"], "c");
  EXPECT_EQ(word(), "c");
  word.set("");
  EXPECT_EQ(value_of(page["line"]), "");
}

TEST_F(Fields, ALateEchoLeavesTheCaret) {
  auto model = signal("ac");
  Page page([=] { return html::input().id("a").value(model).autofocus(); });
  page.press("ArrowLeft");
  page.user.type("b");
  model.set("abc");
  EXPECT_EQ(value_of(page["a"]), "abc");
  EXPECT_EQ(selection_of(page["a"]).caret, 2);
}

TEST_F(Fields, AnEditThatTheModelDoesNotFollowIsUndoneAtItsEnd) {
  Page page([] {
    return View{html::input().id("a").value("fixed"),
                html::input().id("b").type("checkbox").checked(false)};
  });
  page.user.fill(page["a"], "other");
  page.user.real_click(page["b"]);
  EXPECT_EQ(value_of(page["a"]), "fixed");
  EXPECT_FALSE(is_checked(page["b"]));
}

TEST_F(Fields, AWriteWaitsForTheEndOfAComposition) {
  auto word = signal("");
  Page page([=] { return html::input().id("a").bind(word); });
  page.user.composition_start(page["a"]);
  page.user.type("ni");
  word.set("model");
  EXPECT_EQ(value_of(page["a"]), "ni");
  page.user.composition_end(page["a"]);
  EXPECT_EQ(value_of(page["a"]), "model");
}

TEST_F(Fields, ASelectsValueAppliesWithItsOptionsOrBeforeThem) {
  auto choice = signal("2");
  auto options = rows<int>({1, 2});
  Page page([=] {
    return html::select(each(options, [](Row<int> row) { return html::option(row).value(row); }))
        .id("a")
        .bind(choice);
  });
  EXPECT_EQ(value_of(page["a"]), "2");
  choice.set("3");
  options.push_back(3);
  EXPECT_EQ(value_of(page["a"]), "3");
  page.user.select_option(page["a"], "1");
  EXPECT_EQ(choice(), "1");
}

TEST_F(Fields, ACheckboxFlowsBothWays) {
  auto on = signal(true);
  Page page([=] { return html::input().id("a").bind(on); });
  EXPECT_EQ(page["a"].attribute("type"), "checkbox");
  page.click("a");
  EXPECT_FALSE(on());
  on.set(true);
  EXPECT_TRUE(is_checked(page["a"]));
}

TEST_F(Fields, RadioButtonsStandForChoices) {
  enum class Size { small, large };
  auto size = signal(Size::large);
  Page page([=] {
    return View{html::input().id("s").name("size").bind(size, Size::small),
                html::input().id("l").name("size").bind(size, Size::large)};
  });
  EXPECT_TRUE(is_checked(page["l"]));
  page.click("s");
  EXPECT_EQ(size(), Size::small);
  EXPECT_FALSE(is_checked(page["l"]));
  size.set(Size::large);
  EXPECT_FALSE(is_checked(page["s"]));
  EXPECT_TRUE(is_checked(page["l"]));
}

TEST_F(Fields, ANumberKeepsItsValueWhileTheTextDoesNotFit) {
  auto age = signal<std::uint8_t>(65);
  Page page([=] { return html::input().id("a").bind(age); });
  EXPECT_EQ(value_of(page["a"]), "65");
  page.user.fill(page["a"], "255");
  for (const char* unfit : {"256", "-1", "1.5", "1e99", ""}) {
    page.user.fill(page["a"], unfit);
    EXPECT_EQ(age(), 255) << unfit;
  }
  page.user.blur(page["a"]);
  EXPECT_EQ(value_of(page["a"]), "255");
}

TEST_F(Fields, ADecimalCanBeTypedAKeyAtATime) {
  auto price = signal<std::optional<double>>({});
  Page page([=] { return html::input().id("a").bind(price).autofocus(); });
  EXPECT_EQ(page.markup(), "<input id='a' step='any' type='number'></input>");
  page.user.type("-1.050");
  EXPECT_EQ(price(), -1.05);
  EXPECT_EQ(value_of(page["a"]), "-1.050");
  page.user.fill(page["a"], "");
  EXPECT_EQ(price(), std::nullopt);
}

TEST_F(Fields, TheAppsTypeWinsOverBinds) {
  auto level = signal(3);
  const Page page([=] {
    return View{html::input().type("range").bind(level), html::input().bind(level).type("range")};
  });
  EXPECT_EQ(page.markup(), "<input type='range'></input><input type='range'></input>");
}

TEST_F(Fields, AFormSubmitsInPlaceOfTheBrowser) {
  int submits = 0;
  Page page([&] {
    return html::form(html::input().id("a").required().autofocus()).id("form").on_submit([&] {
      ++submits;
    });
  });
  page.press("Enter");
  EXPECT_EQ(submits, 0);
  page.user.type("x\n");
  EXPECT_EQ(submits, 1);
  EXPECT_EQ(page.document.dispatch(page["form"], {.type = "submit"}), protocol::default_prevented);
}

TEST_F(Fields, AResetRestoresEachBoundModel) {
  auto word = signal("a");
  auto on = signal(true);
  auto count = signal(1);
  auto side = signal("left");
  Page page([=] {
    return html::form({html::input().bind(word), html::input().bind(on), html::input().bind(count),
                       html::input().name("side").bind(side, "left"),
                       html::input().name("side").bind(side, "right"),
                       html::button().id("reset").type("reset")});
  });
  const std::string at_first = page.snapshot();
  page.click("reset");
  EXPECT_EQ(page.snapshot(), at_first);
  word.set("b");
  on.set(false);
  count.set(2);
  side.set("right");
  page.click("reset");
  EXPECT_EQ(concat(word(), on(), count(), side()), "atrue1left");
  EXPECT_EQ(page.snapshot(), at_first);
}

}  // namespace
}  // namespace weft::test
