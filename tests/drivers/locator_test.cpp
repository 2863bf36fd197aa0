#include <string>

#include <gmock/gmock.h>

#include <weft/html.hpp>
#include <weft/view.hpp>

#include "drivers/outcome.hpp"

namespace weft {
namespace {

using namespace html;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

View shop() {
  return {
      h1("Shop"),
      button("  Save\n all "),
      a("Help").href("/help"),
      html::div("Menu").role("button"),
      label({"Email ", input()}),
      input().label("Search"),
      span("Phone").id("phone"),
      input().aria("aria-labelledby", "phone"),
      p({"Total: ", strong(span("3"))}),
      html::div(button("Secret").test_id("secret")).hidden(),
      html::div(span("Draft").hidden()),
      ul({
             li({span("Milk"), button("Delete")}).test_id("item"),
             li({span("Eggs"), button("Delete"), ul(li("Large")).test_id("list")}).test_id("item"),
         })
          .test_id("list"),
      portal([] { return p("Toast").test_id("toast"); }),
  };
}

TEST(Locator, FindsWhatItNames) {
  const std::pair<std::string, int> cases[] = {
      {"(role button)", 4},
      {R"((role button :name "Save all"))", 1},
      {R"((role button :name " Save   all"))", 1},
      {R"((role button :name "Save"))", 0},
      {R"((role button :name "save all"))", 0},
      {R"((role button :name "Menu"))", 1},
      {R"((role button :name ""))", 0},
      {R"((role link :name "Help"))", 1},
      {R"((label "Email"))", 1},
      {R"((label "Search"))", 1},
      {R"((label "Phone"))", 1},
      {R"((label "Help"))", 0},
      {R"((text "Save all"))", 1},
      {R"((text "Total: 3"))", 1},
      {R"((text "Total:"))", 0},
      {R"((text "3"))", 1},
      {R"((text "Toast"))", 1},
      {R"((test-id "item"))", 2},
      {R"((test-id "ite"))", 0},
      {R"((within (nth 1 (test-id "item")) (role button)))", 1},
      {R"((within (test-id "item") (nth 1 (role button))))", 2},
      {R"((within (test-id "list") (text "Large")))", 1},
      {R"((within (test-id "toast") (text "Toast")))", 1},
      {R"((within (test-id "toast") (role paragraph)))", 0},
      {R"((nth 3 (test-id "item")))", 0},
  };
  for (const auto& [locator, count] : cases) {
    EXPECT_EQ(outcome(shop, "(expect-count " + locator + " " + std::to_string(count) + ")"),
              "passed");
  }
}

TEST(Locator, NeverFindsWhatIsHidden) {
  EXPECT_EQ(outcome(shop, R"((expect-absent (role button :name "Secret"))
                             (expect-absent (test-id "secret"))
                             (expect-absent (text "Secret"))
                             (expect-absent (text "Draft"))
                             (expect-text (nth 3 (role button)) "Delete"))"),
            "passed");
}

TEST(Locator, NeverFindsTheHostsOwnElements) {
  EXPECT_EQ(outcome([] { return View("Bare"); },
                    R"((expect-absent (role generic)) (expect-absent (text "Bare")))"),
            "passed");
}

TEST(Locator, MustFindOnlyOneToAct) {
  EXPECT_THAT(
      outcome(shop, R"((click (text "Delete")))"),
      AllOf(HasSubstr(R"((text "Delete") finds 2 elements)"), HasSubstr("expected: 1 element\n")));
}

TEST(Locator, ListsNearMissesWithTheNearestFirst) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((role button :name "Save al"))", R"((role button :name "Save all"))"},
      {R"((role button :name "Help"))", R"((role link :name "Help"))"},
      {R"((label "email"))", R"((label "Email"))"},
      {R"((label "Help"))", R"((role link :name "Help"))"},
      {R"((text "Total: 4"))", R"((text "Total: 3"))"},
      {R"((test-id "secret"))", R"((test-id "secret"), which is hidden)"},
      {R"((nth 3 (test-id "item")))", R"((test-id "item") finds only 2)"},
      {R"((within (test-id "items") (role button)))", R"((test-id "item"))"},
      {R"((within (test-id "item") (text "Egg")))", R"((text "Eggs"))"},
      {R"((within (test-id "toast") (role link)))", R"((role link), outside (test-id "toast"))"},
  };
  for (const auto& [locator, miss] : cases) {
    EXPECT_THAT(outcome(shop, "(click " + locator + ")"),
                HasSubstr("near misses:\n    " + miss + "\n"));
  }
}

TEST(Locator, AFailureShowsOnlyTheSurroundingTree) {
  const auto long_list = []() -> View {
    std::vector<View> items;
    items.reserve(500);
    for (int i = 0; i < 500; ++i) items.push_back(button({"Item ", i}).test_id(i));
    return html::div(items);
  };
  EXPECT_THAT(outcome(long_list, R"((expect-text (test-id "400") "Other"))"),
              AllOf(HasSubstr("accessibility tree:"), HasSubstr(R"(button "Item 399")"),
                    HasSubstr(R"(button "Item 401")"), Not(HasSubstr("Item 100"))));
}

}  // namespace
}  // namespace weft
