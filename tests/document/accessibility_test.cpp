#include <gtest/gtest.h>

#include "rig.hpp"

namespace weft::document {
namespace {

/// A shape, and what is expected of its element `q`.
struct Case {
  std::string_view shape;
  std::string_view expected;
};

TEST(Roles, AreImplicitOrExplicit) {
  constexpr Case cases[] = {
      {"<a id=q/>", "generic"},
      {"<a id=q href=#/>", "link"},
      {"<svg:a id=q href=#/>", "link"},
      {"<h3 id=q/>", "heading"},
      {"<label id=q/>", ""},
      {"<input id=q type=bogus/>", "textbox"},
      {"<input id=q type=NUMBER/>", "spinbutton"},
      {"<input id=q list=l/><datalist id=l/>", "combobox"},
      {"<select id=q/>", "combobox"},
      {"<select id=q size=4/>", "listbox"},
      {"<img id=q/>", "img"},
      {"<img id=q alt/>", "none"},
      {"<svg:svg id=q><svg:title>T</title></svg>", "img"},
      {"<section id=q/>", "generic"},
      {"<section id=q aria-label=S/>", "region"},
      {"<header id=q/>", "banner"},
      {"<main><header id=q/></main>", "sectionheader"},
      {"<table><tr><th id=q/><th/></tr></table>", "columnheader"},
      {"<table><tr><th id=q/><td/></tr></table>", "rowheader"},
      {"<table role=grid><tr><td id=q/></tr></table>", "gridcell"},
      {"<ul role=none><li id=q/></ul>", "none"},
      {"<div id=q role='bogus tab'/>", "tab"},
      {"<button id=q role=presentation/>", "button"},
  };
  for (const auto& [shape, role] : cases) EXPECT_EQ(role_of(Rig(shape)["q"]), role) << shape;
}

TEST(Names, ComeFromTheFirstSourceThatHasOne) {
  constexpr Case cases[] = {
      {"<button id=q aria-labelledby='b q none' aria-label=Own/><p id=b hidden><b>B</b></p>",
       "B Own"},
      {"<p id=q aria-labelledby=b/><p id=b aria-labelledby=q>B</p>", "B"},
      {"<label for=q>L</label><input id=q aria-label=A/>", "A"},
      {"<label for=q>1</label><label>2<input id=q value=v/></label><label for=q>3</label>",
       "1 2 3"},
      {"<label for=other><input id=q/>L</label>", ""},
      {"<label hidden for=q>L</label><input id=q/>", ""},
      {"<label>A <input id=q type=checkbox/> <input value=3/> B</label>", "A 3 B"},
      {"<input id=q title=T placeholder=P/>", "T"},
      {"<input id=q placeholder=P/>", "P"},
      {"<input id=q type=submit/>", "Submit"},
      {"<img id=q alt=A title=T/>", "A"},
      {"<fieldset id=q><legend>L</legend>x</fieldset>", "L"},
      {"<table id=q><caption>C</caption></table>", "C"},
      {"<a id=q href=#><svg:svg><svg:title>T</title></svg></a>", "T"},
      {"<button id=q><div>a</div><div>b</div><span>c</span>d<br/>e<img alt=f/>g</button>",
       "a b cd e f g"},
      {"<button id=q :flex><span>a</span><span>b</span></button>", "a b"},
      {"<button id=q> a\n|b<i aria-hidden=true>c</i><nav>d</nav></button>", "a b"},
      {"<button id=q title=T/>", "T"},
      {"<td id=q><input id=c type=checkbox/><label for=c>Once</label></td>", "Once"},
      {"<li id=q>text</li>", ""},
  };
  for (const auto& [shape, name] : cases)
    EXPECT_EQ(accessible_name(Rig(shape)["q"]), name) << shape;
}

TEST(Labels, AreListedOneByOne) {
  const Rig rig(
      "<p id=p>By</p><label> Wrapped <input id=q aria-label=Own aria-labelledby=p "
      "placeholder=No/></label>");
  EXPECT_EQ(labels_of(rig["q"]), (std::vector<std::string>{"By", "Own", "Wrapped"}));
}

TEST(State, HiddenIsInherited) {
  for (const char* shape :
       {"<p hidden><b id=q/></p>", "<p aria-hidden=true><b id=q/></p>", "<p inert><b id=q/></p>",
        "<p :none><b id=q/></p>", "<dialog><b id=q/></dialog>", "<details><b id=q/></details>",
        "<input id=q type=hidden/>"}) {
    EXPECT_TRUE(is_hidden(Rig(shape)["q"])) << shape;
  }
  for (const char* shape : {"<p id=q aria-hidden=false/>", "<dialog open><b id=q/></dialog>",
                            "<details><summary><b id=q/></summary></details>"}) {
    EXPECT_FALSE(is_hidden(Rig(shape)["q"])) << shape;
  }
}

TEST(State, ReactiveDisplayWinsOverStatic) {
  Rig rig("<p id=q :none/>");
  rig.set_display({1}, style::Keyword::flex).flush();
  EXPECT_FALSE(is_hidden(rig["q"]));
  rig.command(Op::set_style, {1}).flush();
  EXPECT_TRUE(is_hidden(rig["q"]));
}

TEST(State, DisabledSparesAFieldsetsLegendAndLinks) {
  const Rig rig(
      "<fieldset disabled><legend><input id=a/></legend><a id=b href=#/><input id=c/>"
      "</fieldset><p aria-disabled=true><b id=d/></p><button disabled><b id=e/></button>");
  std::string disabled;
  for (const char* id : {"a", "b", "c", "d", "e"}) disabled += is_disabled(rig[id]) ? id : "";
  EXPECT_EQ(disabled, "cde");
}

TEST(State, OnlyTheLastShownModalIsInFront) {
  Rig rig("<p id=page/><div id=a aria-modal=true/><div id=b aria-modal=true><p id=in/></div>");
  EXPECT_TRUE(is_behind_modal(rig["page"]) && is_behind_modal(rig["a"]));
  EXPECT_FALSE(is_behind_modal(rig["in"]));
  rig.set_attribute(rig.ref("b"), "hidden").flush();
  EXPECT_FALSE(is_behind_modal(rig["a"]));
  rig.remove_attribute(rig.ref("a"), "aria-modal").flush();
  EXPECT_FALSE(is_behind_modal(rig["page"]));
}

TEST(Tree, ListsWhatAScreenReaderFinds) {
  const Rig rig(
      "<main><div><h1>To|do</h1><p hidden>no</p><input aria-label=New value='a \"b\"'/>"
      "</div><ul><li><input type=checkbox checked disabled title=Milk/></li></ul>"
      "<span data-testid=left>1| left</span></main>");
  EXPECT_EQ(accessibility_tree(rig.document.root()), R"(main
  heading "Todo"
  textbox "New" [value "a \"b\""]
  list
    listitem
      checkbox "Milk" [checked] [disabled]
  generic [test-id "left"]
    text "1 left"
)");
  EXPECT_EQ(accessibility_tree(rig.document.root(), 1), "main\n... 7 more\n");
}

TEST(Tree, AroundANodeIsBounded) {
  std::string shape = "<nav>";
  for (const char c : std::string_view("abcdefg"))
    shape += std::string("<h2 id=") + c + ">" + c + "</h2>";
  const Rig rig(shape + "</nav><div hidden><b id=unseen/></div>");
  EXPECT_EQ(accessibility_tree_around(rig["d"], 3),
            "... 3 more\nheading \"c\"\nheading \"d\"  <--\nheading \"e\"\n... 2 more\n");
  EXPECT_EQ(accessibility_tree_around(rig["unseen"], 1), "... 8 more\ngeneric [hidden]  <--\n");
}

}  // namespace
}  // namespace weft::document
