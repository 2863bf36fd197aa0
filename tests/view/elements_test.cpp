#include <weft/svg.hpp>

#include "rig.hpp"

namespace weft::test {
namespace {

using Elements = ViewTest;
using style::Property;

TEST_F(Elements, ShowEveryKindOfPlainValue) {
  const Page page([] {
    const std::string owned = "b";
    return html::p({"a", owned, std::string_view("c"), owned.c_str(), 'd', -1, 2.5, 0.1F, true,
                    std::uint8_t{7}, fixed(1, 2), std::optional(3), std::optional<int>(),
                    std::string_view(), ""});
  });
  EXPECT_EQ(page.markup(), "<p>abcbd-12.50.1true71.003</p>");
}

TEST_F(Elements, TakeChildrenAloneInBracesOrInAVector) {
  const Page page([] {
    const std::vector<View> items{html::li(1), View(), View{html::li(2), html::li(3)}};
    return View{html::ul(items), html::br(), html::element("x-y", "z"), html::p({}), "end"};
  });
  EXPECT_EQ(page.markup(),
            "<ul><li>1</li><li>2</li><li>3</li></ul><br></br><x-y>z</x-y><p></p>end");
}

TEST_F(Elements, TextFollowsSignalsMemosAndLambdas) {
  auto count = signal(1);
  auto twice = memo([=] { return 2 * count(); });
  const Page page([=] {
    return View{count,
                " ",
                twice,
                " ",
                [=] { return count() > 1 ? "many" : ""; },
                [=] { return count() == 1 ? std::optional("one") : std::nullopt; }};
  });
  EXPECT_EQ(page.text(), "1 2 one");
  count.set(2);
  EXPECT_EQ(page.text(), "2 4 many");
  count.set(0);
  EXPECT_EQ(page.text(), "0 0 ");
}

TEST_F(Elements, AnEqualResultSendsNothing) {
  auto count = signal(1);
  const auto odd = [=] { return count() % 2 == 1; };
  const Page page([=] {
    return html::p(odd).title(odd).class_if("odd", odd).style([=] {
      return Style().opacity(odd() ? 1 : 0);
    });
  });
  EXPECT_EQ(work_of([&] { count.set(3); })[Metric::patches_emitted], 0);
  EXPECT_EQ(page.commits, 1);
}

TEST_F(Elements, TextIsNeverMarkup) {
  const Page page([] { return html::p(std::string("<b>&amp;</b>")).id("p"); });
  EXPECT_EQ(page["p"].first_child->text, "<b>&amp;</b>");
}

TEST_F(Elements, EachShorthandSetsItsAttribute) {
  const Page page([] {
    return View{html::img().alt("a").src("b").title("c").id("d").test_id("e").role("f"),
                html::a().href("g").name("h").label("i").tab_index(-1).aria("aria-busy", false),
                html::input().type("j").placeholder("k").disabled().readonly().required().hidden(),
                html::option().value(1)};
  });
  EXPECT_EQ(page.markup(),
            "<img alt='a' data-testid='e' id='d' role='f' src='b' title='c'></img>"
            "<a aria-busy='false' aria-label='i' href='g' name='h' tabindex='-1'></a>"
            "<input disabled='' hidden='' placeholder='k' readonly='' required='' type='j'></input>"
            "<option value='1'></option>");
}

TEST_F(Elements, AnAttributeIsAbsentWhileItsOptionalIsEmpty) {
  auto hint = signal<std::optional<std::string>>({});
  const Page page([=] { return html::p().title(hint).attr("lang", std::optional<int>()); });
  EXPECT_EQ(page.markup(), "<p></p>");
  hint.set("");
  EXPECT_EQ(page.markup(), "<p title=''></p>");
  hint.set("Hi");
  EXPECT_EQ(page.markup(), "<p title='Hi'></p>");
  hint.set({});
  EXPECT_EQ(page.markup(), "<p></p>");
}

TEST_F(Elements, ANullPointerIsNoValue) {
  auto here = signal(false);
  const auto current = [=] { return here() ? "page" : nullptr; };
  const Page page([=] { return html::a(current).aria("aria-current", current); });
  EXPECT_EQ(page.markup(), "<a></a>");
  here.set(true);
  EXPECT_EQ(page.markup(), "<a aria-current='page'>page</a>");
}

TEST_F(Elements, ABoolMakesABooleanAttributePresentAndAnyOtherAWord) {
  auto on = signal(true);
  const Page page(
      [=] { return html::details().attr("open", on).aria("aria-expanded", on).hidden(false); });
  EXPECT_EQ(page.markup(), "<details aria-expanded='true' open=''></details>");
  on.set(false);
  EXPECT_EQ(page.markup(), "<details aria-expanded='false'></details>");
}

TEST_F(Elements, TheLaterOfTwoSettingsWins) {
  auto early = signal("early");
  const Page page([=] {
    return View{html::p().title(early).title("late"), html::p().title(1).id("a").title("late"),
                html::p().title("early").title(std::optional<int>()).hidden().hidden(false)};
  });
  early.set("again");
  EXPECT_EQ(page.markup(), "<p title='late'></p><p id='a' title='late'></p><p></p>");
}

TEST_F(Elements, ClassesFromEverySourceAddUp) {
  auto size = signal("small round");
  auto on = signal(false);
  const Page page([=] {
    return html::p().class_name("a").class_name(size).class_if("b c", on).class_if("d", false);
  });
  EXPECT_EQ(page.markup(), "<p class='a round small'></p>");
  on.set(true);
  size.set("big");
  EXPECT_EQ(page.markup(), "<p class='a b big c'></p>");
  on.set(false);
  size.set("");
  EXPECT_EQ(page.markup(), "<p class='a'></p>");
}

TEST_F(Elements, AClassStaysWhileAnySourceNamesIt) {
  auto good = signal(false);
  auto extra = signal("note wide");
  const Page page([=] {
    return html::p()
        .class_if("bold green", good)
        .class_if("bold red", [=] { return !good(); })
        .class_name(extra)
        .class_name("note")
        .class_if("wide", true);
  });
  extra.set("");
  good.set(true);
  EXPECT_EQ(page.markup(), "<p class='bold green note wide'></p>");
  good.set(false);
  EXPECT_EQ(page.markup(), "<p class='bold note red wide'></p>");
}

TEST_F(Elements, StyleComesFromSettersValuesAndConstants) {
  static constexpr auto card = constant_style([] { return Style().padding(1, 2).width(3); });
  const Page page([] {
    return html::p()
        .id("p")
        .style(card)
        .style(Style().gap(em(1)))
        .width(percent(50))
        .when_hovered(Style().margin(4, 5));
  });
  EXPECT_EQ(style_of(page["p"], Property::padding), terms_of(Style().padding(1, 2)));
  EXPECT_EQ(style_of(page["p"], Property::gap), terms_of(Style().gap(em(1))));
  EXPECT_EQ(style_of(page["p"], Property::width), terms_of(Style().width(percent(50))));
  EXPECT_EQ(style_of(page["p"], Property::margin), terms_of({}));
  EXPECT_EQ(style_of(page["p"], Property::margin, style::State::hovered),
            terms_of(Style().margin(4, 5)));
}

TEST_F(Elements, EverySetterReachesTheHostAsItWouldInAStyle) {
  const auto set_all = [](const auto& styled) {
    const Color ink = light_dark(rgb(0x102030), rgb(0x405060, 0.5));
    const Style dim = Style().opacity(0.5);
    auto sized = styled.width(1).height(2).min_width(3).min_height(4).max_width(automatic);
    auto boxed = sized.max_height(6).aspect_ratio(2).border_box().margin(1).margin(1, 2, 3, 4);
    auto padded = boxed.padding(1).padding(1, 2, 3, 4).position(Position::fixed).top(1).right(2);
    auto placed = padded.bottom(3).left(4).z_index(-1).display(Display::grid).wrap().gap(1, 2);
    auto flexed = placed.direction(Direction::row).grow().shrink(0).basis(5).align(Align::end);
    auto lined = flexed.align_self(Align::start).justify(Justify::center).columns({1, fr(2)});
    auto gridded = lined.rows({3}).column_span(2).row_span(3).overflow(Overflow::scroll);
    auto painted = gridded.background(ink).color(ink).border(1, ink).border_width(1, 2, 3, 4);
    auto edged = painted.border_color(ink).radius(2).shadow({.y = 1, .color = ink}).outline(1, ink);
    auto set = edged.no_appearance().font(Font::serif).font_size(9).font_weight(700).italic();
    auto text = set.line_height(2).text_align(TextAlign::end).decoration(Decoration::underline);
    auto cut = text.no_wrap().break_words().ellipsis().cursor(Cursor::text).ignore_pointer();
    auto moved = cut.background(linear_gradient(90, ink, ink)).translate(1, 2).scale(2).rotate(3);
    auto still = moved.pre_wrap().no_touch_action().no_resize().no_scroll_anchor();
    return still.unselectable()
        .when_pressed(dim)
        .when_checked(dim)
        .when_current(dim)
        .when_focused(dim)
        .when_disabled(dim);
  };
  const Page page([=] { return set_all(html::p().id("p")); });
  EXPECT_EQ(terms_of(page["p"].static_style()), terms_of(set_all(Style())));

  std::vector<bool> seen(static_cast<std::size_t>(Property::overflow_anchor) + 1);
  for (const style::Term& term : page["p"].static_style()) {
    seen[static_cast<std::size_t>(term.property)] = true;
  }
  EXPECT_EQ(seen, std::vector(seen.size(), true));
}

TEST_F(Elements, AReactiveStyleOverridesAndThenGivesWay) {
  auto look = signal(Style().width(2));
  auto replaced = signal(Style().height(1));
  const Page page([=] { return html::p().id("p").style(replaced).style(look).width(1); });
  EXPECT_EQ(style_of(page["p"], Property::width), terms_of(Style().width(2)));
  look.set({});
  replaced.set(Style().height(2));
  EXPECT_EQ(style_of(page["p"], Property::width), terms_of(Style().width(1)));
  EXPECT_TRUE(page["p"].reactive_style().empty());
}

TEST_F(Elements, AScriptUrlIsBlankedInEverySpelling) {
  auto url = signal("");
  const Page page([=] {
    return html::p()
        .id("p")
        .href(url)
        .src(url)
        .attr("xlink:href", url)
        .attr("action", url)
        .attr("formAction", url)
        .attr("data", url)
        .attr("to", url)
        .attr("from", url)
        .attr("by", url)
        .attr("values", url);
  });
  using namespace std::string_literals;
  for (const std::string& spelling :
       {"javascript:x"s, "JaVaScRiPt:x"s, "  javascript:x"s, "\x01\x1f javascript:"s,
        "\0javascript:x"s, "java\tscr\nipt\r:x"s}) {
    url.set("/fine");
    url.set(spelling);
    for (const auto& [name, value] : page["p"].attributes()) {
      EXPECT_EQ(value, name == "id" ? "p" : "about:blank#blocked") << name << "=" << spelling;
    }
  }
}

TEST_F(Elements, AScriptUrlIsBlankedWhenConstantOrInAList) {
  const Page page([] {
    return View{html::a().href("javascript:x"), html::a().attr("HREF", std::string("javascript:x")),
                svg::animate().attr("values", "/a; javascript:x")};
  });
  EXPECT_EQ(page.markup(),
            "<a href='about:blank#blocked'></a><a HREF='about:blank#blocked'></a>"
            "<animate values='about:blank#blocked'></animate>");
}

TEST_F(Elements, InnocentUrlsAndTextAreUntouched) {
  auto url = signal("");
  const Page page([=] { return html::a("javascript:x").id("a").href(url).title("javascript:x"); });
  for (const char* innocent : {"javascript", "javascript.html", "/javascript:x", "#javascript:x",
                               "java script:x", "javascripts:x", "/find?q=c;javascript:x", ""}) {
    url.set(innocent);
    EXPECT_EQ(page["a"].attribute("href"), innocent);
  }
  EXPECT_EQ(page["a"].attribute("title"), "javascript:x");
  EXPECT_EQ(page.text(), "javascript:x");
}

TEST_F(Elements, ALinkTakesItsParentsNamespace) {
  auto late = signal(false);
  auto items = rows<int>();
  const auto link = [](Text id) { return html::a().id(id); };
  const Page page([=] {
    return View{link("outside"),
                svg::svg({svg::g(link("inside")), when(late, [=] { return link("late"); }),
                          svg::foreign_object(when(late, [=] { return link("foreign"); })),
                          portal([=] { return link("portal"); }),
                          each(items, [=](Row<int> row) { return link(row); })}),
                each(items, [=](Row<int> row) { return link([=] { return -row(); }); })};
  });
  late.set(true);
  items.assign({1, 2, 3});
  for (const char* id : {"inside", "late", "1", "2", "3"}) EXPECT_TRUE(page[id].svg) << id;
  for (const char* id : {"outside", "foreign", "portal", "-1", "-2", "-3"}) {
    EXPECT_FALSE(page[id].svg) << id;
  }
}

TEST_F(Elements, APropTakesAValueASignalOrALambdaAndCanBeUsedTwice) {
  const auto badge = [](Prop<int> count) { return html::b(count).title(count); };
  auto count = signal(1);
  const Page page([=] { return View{badge(7), badge(count), badge([=] { return -count(); })}; });
  count.set(2);
  EXPECT_EQ(page.markup(), "<b title='7'>7</b><b title='2'>2</b><b title='-2'>-2</b>");
}

}  // namespace
}  // namespace weft::test
