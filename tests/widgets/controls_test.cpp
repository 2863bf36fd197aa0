#include <weft/document/accessibility.hpp>
#include <weft/services/locale.hpp>
#include <weft/ui.hpp>

#include "view/rig.hpp"

namespace weft::test {
namespace {

using Controls = ViewTest;
using style::Property;

constexpr document::Options portable{.portable_only = true};

std::string tree_of(const Page& page) { return accessibility_tree(page.document.container()); }

const Node& named(const Page& page, std::string_view role, std::string_view name) {
  for (const Node& node : document::Descendants(page.document.root())) {
    if (role_of(node) == role && accessible_name(node) == name) return node;
  }
  throw std::runtime_error(concat("no ", role, " \"", name, "\" in\n", tree_of(page)));
}

struct Todo {
  std::string title;
  bool done = false;
};

// clang-format off
View todos() {
  auto draft = signal("");
  auto items = rows<Todo>();  // issues its own keys; each(source, &T::id, fn) takes the app's

  return ui::column({
      ui::text_field("New todo", draft).on_enter([=] {
        items.push_back({.title = draft()});
        draft.set("");
      }),
      each(items, [](Row<Todo> todo) {
        return ui::row({
            ui::checkbox(todo[&Todo::title], todo[&Todo::done]),
            ui::button("Delete", [=] { todo.remove(); }),
        });
      }),
      ui::text("Total: ", [=] { return items.size(); }).test_id("total"),
  }).gap(8);
}
// clang-format on

TEST_F(Controls, MakeAWholeSmallApp) {
  Page page(todos, portable);
  page.user.focus(named(page, "textbox", "New todo"));
  page.user.type("Milk\nEggs\n");
  page.user.click(named(page, "checkbox", "Eggs"));
  page.user.click(named(page, "button", "Delete"));
  EXPECT_EQ(tree_of(page), R"(text "New todo"
textbox "New todo"
checkbox "Eggs" [checked]
text "Eggs"
button "Delete"
paragraph [test-id "total"]
  text "Total: 1"
)");
}

TEST_F(Controls, AreAllPortableWithTheRightRoleAndName) {
  auto word = signal("w");
  auto on = signal(true);
  const auto app = [=] {
    return ui::page({
        ui::heading("Title"),
        ui::grid({120, fr(1)}, {ui::row(), ui::column().style(ui::theme::card)}),
        ui::text("See ", ui::span(word), " ", ui::link("Help", "/help")),
        ui::link("Home", "/").current(on),
        ui::button("Quiet", [] {}).quiet().disabled(on),
        ui::form({ui::text_field("Name", word, ui::Label::hidden).placeholder("p").readonly(),
                  ui::checkbox("Agree", on, ui::Label::hidden), ui::submit_button("Send")})
            .label("Details"),
    });
  };
  const Page page(app, portable);
  EXPECT_EQ(tree_of(page), R"(main
  heading "Title"
  paragraph
    text "See"
    text "w"
    link "Help"
  link "Home" [current]
  button "Quiet" [disabled]
  form "Details"
    textbox "Name" [value "w"]
    checkbox "Agree" [checked]
    button "Send"
)");
}

TEST_F(Controls, AnythingElseIsNotPortable) {
  EXPECT_EQ(error_of([] { const Page page([] { return html::table(); }, portable); }),
            "not-portable");
}

TEST_F(Controls, AHeadingHasALevelFromOneToSix) {
  const auto heading = [](int level) { return [=] { return ui::heading("A", level).id("h"); }; };
  for (int level = 1; level <= 6; ++level) {
    EXPECT_EQ(Page(heading(level), portable)["h"].tag, concat("h", level));
  }
  for (const int level : {0, 7}) {
    EXPECT_EQ(error_of([&] { const Page page(heading(level)); }), "out-of-range");
  }
}

TEST_F(Controls, LayoutBoxesHaveTheirDirectionAndColumns) {
  const Page page(
      [] { return View{ui::row().id("r"), ui::column().id("c"), ui::grid({120, fr(1)}).id("g")}; });
  EXPECT_EQ(style_of(page["r"], Property::display), terms_of(Style().display(Display::flex)));
  EXPECT_EQ(style_of(page["c"], Property::flex_direction),
            terms_of(Style().direction(Direction::column)));
  EXPECT_EQ(style_of(page["g"], Property::grid_template_columns),
            terms_of(Style().columns({120, fr(1)})));
}

TEST_F(Controls, AButtonAnswersPointerAndKeysUnlessDisabled) {
  auto count = signal(0);
  const auto app = [=] {
    return ui::button(count, [=] { count.set(count() + 1); }).primary().disabled([=] {
      return count() == 3;
    });
  };
  Page page(app, portable);
  page.user.real_click(named(page, "button", "0"));
  page.press("Enter");
  page.press("space");
  page.user.real_click(named(page, "button", "3"));
  EXPECT_EQ(count(), 3);
}

TEST_F(Controls, AFormIsSubmittedByEnterAndItsSubmitButtonAlone) {
  int submits = 0;
  const auto app = [&] {
    return ui::form({ui::text_field("Name", signal("")).required(),
                     ui::text_field("Tag", signal("")).on_enter([] {}), ui::button("Other", [] {}),
                     ui::submit_button("Save")})
        .on_submit([&] { ++submits; });
  };
  Page page(app, portable);
  page.user.click(named(page, "button", "Save"));
  page.user.fill(named(page, "textbox", "Name"), "Ada");
  page.user.click(named(page, "button", "Other"));
  page.user.key_down(named(page, "textbox", "Tag"), {"Enter"});
  EXPECT_EQ(submits, 0);
  page.user.key_down(named(page, "textbox", "Name"), {"Enter"});
  page.user.click(named(page, "button", "Save"));
  EXPECT_EQ(submits, 2);
}

TEST_F(Controls, AFormWithNoHandlerStaysOnThePage) {
  Page page([] { return ui::form({}).id("f"); });
  EXPECT_EQ(page.document.dispatch(page["f"], {.type = "submit"}), protocol::default_prevented);
}

TEST_F(Controls, ACheckboxIsToggledByItsLabel) {
  auto on = signal(false);
  Page page([=] { return ui::checkbox("Agree", on).id("box").disabled(on); }, portable);
  for (int i = 0; i < 2; ++i) {
    page.user.real_click(*page["box"].parent->next);
    EXPECT_TRUE(on());
  }
}

TEST_F(Controls, ADerivedCheckboxShowsItsModelNotTheClick) {
  auto asked = signal(0);
  const auto app = [=] {
    return ui::checkbox(
        "All", [=] { return asked() > 1; }, [=](bool all) { asked.set(all ? asked() + 1 : 0); });
  };
  Page page(app, portable);
  const Node& box = named(page, "checkbox", "All");
  for (const bool expected : {false, true, false}) {
    page.user.click(box);
    EXPECT_EQ(is_checked(box), expected);
  }
}

TEST_F(Controls, ALabelledControlTakesAttributesWhileItsFrameTakesStyleAndHiding) {
  auto hidden = signal(false);
  const auto app = [=] {
    return ui::text_field("Name", signal("")).id("in").autofocus().margin(3).hidden(hidden);
  };
  const Page page(app, portable);
  const Node& frame = *page["in"].parent;
  EXPECT_EQ(page.document.focused(), &named(page, "textbox", "Name"));
  EXPECT_EQ(style_of(frame, Property::margin), terms_of(Style().margin(3)));
  hidden.set(true);
  EXPECT_TRUE(frame.has("hidden"));
}

TEST_F(Controls, LabelsAndUrlsFollowSignals) {
  auto word = signal("a");
  const auto app = [=] {
    return View{ui::text_field(word, word).disabled(), ui::link(word, word).id("link"),
                ui::checkbox(word, signal(false), ui::Label::hidden)};
  };
  const Page page(app, portable);
  word.set("javascript:b");
  EXPECT_TRUE(is_disabled(named(page, "textbox", word())));
  EXPECT_FALSE(is_checked(named(page, "checkbox", word())));
  EXPECT_EQ(named(page, "link", word()).attribute("href"), "about:blank#blocked");
}

TEST_F(Controls, ASliderReportsOnlyTheUsersChanges) {
  auto level = signal(0);
  std::vector<int> heard;
  const auto note = [&] { heard.push_back(level()); };
  const auto slider = [&] { return ui::slider("Level", level).max(2).on_change(note); };
  Page page([&] { return provide(Locale(), slider); }, portable);
  level.set(1);
  page.user.focus(named(page, "slider", "Level"));
  for (const char* key : {"ArrowUp", "ArrowUp", "Home"}) page.press(key);
  EXPECT_EQ(heard, (std::vector{2, 0}));
}

TEST_F(Controls, ASelectReportsOnlyTheUsersChanges) {
  auto size = signal(1);
  std::vector<int> heard;
  const auto note = [&] { heard.push_back(size()); };
  Page page([&] { return ui::select("Size", size, {{1, "S"}, {2, "M"}}).on_change(note); },
            portable);
  size.set(2);
  page.user.focus(named(page, "combobox", "Size"));
  for (const char* key : {"Enter", "Enter", "Home", "Enter"}) page.press(key);
  EXPECT_EQ(heard, std::vector{1});
}

TEST_F(Controls, WhatASelectsChangeStartsOutlastsItsList) {
  int ended = 0;
  const auto start = [&] { on_cleanup([&] { ++ended; }); };
  Page page([&] { return ui::select("Size", signal(1), {{1, "S"}, {2, "M"}}).on_change(start); },
            portable);
  page.user.click(named(page, "combobox", "Size"));
  page.user.click(named(page, "option", "M"));
  EXPECT_EQ(ended, 0);
  page.unmount();
  EXPECT_EQ(ended, 1);
}

TEST_F(Controls, AnEmptyLabelIsReported) {
  const auto app = [] {
    return View{ui::button("", [] {}), ui::link("", "/"), ui::text_field("", signal("")),
                ui::checkbox("", signal(false))};
  };
  const Page page(app, portable);
  EXPECT_EQ(take_warning_names(), Log(4, "missing-label"));
}

}  // namespace
}  // namespace weft::test
