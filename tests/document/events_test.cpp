#include <gtest/gtest.h>

#include "rig.hpp"

namespace weft::document {
namespace {

TEST(Events, GoDownToTheTargetAndUpAgain) {
  Rig rig(
      "<div id=a @click @click.capture @focus @focus.capture>"
      "<button id=b @click @click.capture @focus/></div>");
  rig.user.click(rig["b"]);
  EXPECT_EQ(rig.heard(), "^click:a ^click:b click:b click:a");
  rig.user.focus(rig["b"]);
  EXPECT_EQ(rig.heard(), "^focus:a focus:b");
}

TEST(Events, ReachAChildBeforeItsAncestorStopsThem) {
  Rig rig("<div id=a @click><div id=b @click.stop @click><p id=c @click/></div></div>");
  rig.user.click(rig["c"]);
  EXPECT_EQ(rig.heard(), "click:c click:b click:b");
  rig.answers["click:c"] = protocol::propagation_stopped;
  rig.user.click(rig["c"]);
  EXPECT_EQ(rig.heard(), "click:c");
}

TEST(Events, SpendOnceOnlyWhenSelfLetsThemThrough) {
  Rig rig("<div id=a @click.once.self><p id=b/></div>");
  for (const char* id : {"b", "a", "a"}) rig.user.click(rig[id]);
  EXPECT_EQ(rig.heard(), "click:a");
}

TEST(Events, CannotBePreventedByAPassiveListener) {
  Rig rig("<p id=a @wheel.passive @scroll/><p id=b @wheel.prevent @scroll/>");
  rig.answers["wheel:a"] = protocol::default_prevented;
  double offset = 0;
  rig.on["scroll:a"] = [&](const EventData& event) { offset = event.y; };
  for (const char* id : {"a", "b", "a"}) rig.user.scroll(rig[id], 30);
  EXPECT_EQ(rig.heard(), "wheel:a scroll:a wheel:b wheel:a scroll:a");
  EXPECT_EQ(offset, 60);
}

TEST(Events, KeepTheirPathWhenAHandlerRemovesIt) {
  Rig rig("<form id=f @click @submit/>");
  rig.build(2, "<p id=row @click><button id=b @click/></p>").append({1}, 2).flush();
  rig.on["click:b"] = [&](auto&) { rig.remove(2); };
  rig.on["click:f"] = [&](auto&) { rig.build(2, "<p id=new @click/>").append({1}, 2); };
  rig.user.real_click(rig["b"]);
  EXPECT_EQ(rig.heard(), "click:b click:f");
  EXPECT_EQ(rig.document.hovered(), nullptr);
}

TEST(Events, RaisedInATurnWaitForItsEnd) {
  Rig rig("<p id=a @click @ping/>");
  rig.build(2, "<input id=t @focus @focusin @ping/>").append({1}, 2).flush();
  std::string detail;
  rig.on["ping:a"] = [&](const EventData& event) { detail = event.text; };
  rig.on["click:a"] = [&](auto&) {
    rig.user.custom_event(rig["t"], "ping", std::string(40, 'd'));
    rig.command(Op::focus, {2});
  };
  rig.on["focus:t"] = [&](auto&) { rig.remove(2); };
  rig.user.click(rig["a"]);
  EXPECT_EQ(rig.heard(), "click:a ping:t ping:a focus:t") << "a released block hears no more";
  EXPECT_EQ(detail, std::string(40, 'd'));
}

TEST(Events, ReportASizeOnlyWhenItIsNew) {
  Rig rig("<div id=a @weft-resize><p id=b @weft-resize/></div>");
  double area = 0;
  rig.on["weft-resize:b"] = [&](const EventData& event) { area += event.x * event.y; };
  for (const double width : {2, 2, 5}) rig.document.report_size(rig["b"], width, 3);
  EXPECT_EQ(rig.heard(), "weft-resize:b weft-resize:b");
  EXPECT_EQ(area, 21);
}

constexpr std::string_view pointer_listeners =
    " @pointerenter @pointerleave @pointerdown @mousedown @focus @pointerup @mouseup @click "
    "@dblclick @contextmenu @auxclick";

Rig two_buttons(std::string_view extra = "") {
  const std::string listeners(pointer_listeners);
  return Rig("<div id=box @click><button id=a" + listeners + std::string(extra) + "/><button id=b" +
             listeners + "/></div>");
}

TEST(Pointer, ClicksInChromiumsOrder) {
  Rig rig = two_buttons();
  rig.user.real_click(rig["a"]);
  EXPECT_EQ(rig.heard(),
            "pointerenter:a pointerdown:a mousedown:a focus:a pointerup:a mouseup:a click:a "
            "click:box");
  rig.user.right_click(rig["b"]);
  EXPECT_EQ(rig.heard(),
            "pointerleave:a pointerenter:b pointerdown:b mousedown:b focus:b contextmenu:b "
            "pointerup:b mouseup:b auxclick:b");
  rig.user.double_click(rig["b"]);
  const std::string click = "pointerdown:b mousedown:b pointerup:b mouseup:b click:b click:box ";
  EXPECT_EQ(rig.heard(), click + click + "dblclick:b");
  rig.user.pointer_leave(rig["b"]);
  EXPECT_EQ(rig.heard(), "pointerleave:b");
}

TEST(Pointer, LeavesFromTheInsideAndEntersFromTheOutside) {
  Rig rig(
      "<div id=a @pointerleave><p id=b @pointerleave/></div>"
      "<div id=c @pointerenter><p id=d @pointerenter/></div>");
  rig.user.pointer_enter(rig["b"]);
  rig.user.pointer_enter(rig["d"]);
  EXPECT_EQ(rig.heard(), "pointerleave:b pointerleave:a pointerenter:c pointerenter:d");
}

TEST(Pointer, LeavesFocusAloneWhenMousedownIsPrevented) {
  Rig rig = two_buttons();
  rig.answers["mousedown:a"] = protocol::default_prevented;
  rig.user.focus(rig["b"]);
  rig.user.real_click(rig["a"]);
  EXPECT_EQ(rig.focused_id(), "b");
  rig.user.real_click(rig["box"]);
  EXPECT_EQ(rig.focused_id(), "");
}

TEST(Pointer, DoesNotClickADisabledControl) {
  Rig rig = two_buttons(" disabled");
  rig.user.click(rig["a"]);
  rig.user.real_click(rig["a"]);
  EXPECT_EQ(rig.heard(), "pointerenter:a pointerdown:a pointerup:a");
}

TEST(Pointer, DragsAndThenClicksWhatHoldsBothEnds) {
  Rig rig = two_buttons();
  rig.user.drag(rig["a"], rig["b"]);
  EXPECT_EQ(rig.heard(),
            "pointerenter:a pointerdown:a mousedown:a focus:a pointerleave:a pointerenter:b "
            "pointerup:b mouseup:b click:box");
}

TEST(Pointer, DropsOnlyWhereDragoverIsPrevented) {
  Rig rig(
      "<p id=a draggable=true @dragstart @dragend/><p id=b @dragover.prevent @drop/>"
      "<p id=c @drop/>");
  rig.user.drag(rig["a"], rig["b"]);
  rig.user.drag(rig["a"], rig["c"]);
  EXPECT_EQ(rig.heard(), "dragstart:a dragover:b drop:b dragend:a dragstart:a dragend:a");
}

TEST(Focus, StaysWithItsCaretWhenARowMoves) {
  Rig rig("<ul/>");
  rig.build(2, "<li><input id=t @blur @focus/></li>").append({1}, 2);
  rig.build(3, "<li/>").append({1}, 3).flush();
  rig.user.fill(rig["t"], "abc");
  rig.press("left");
  rig.append({1}, 2).flush();
  rig.command(Op::insert_before, {3}, 2).flush();
  rig.user.type("!");
  EXPECT_EQ(value_of(rig["t"]), "ab!c");
  EXPECT_EQ(rig.heard(), "focus:t");
}

TEST(Focus, IsDroppedSilentlyByRemovalButNotByHiding) {
  Rig rig("<div id=box @focusout @change><input id=a/></div>");
  rig.build(2, "<input id=b/>").append({1}, 2).flush();
  rig.user.fill(rig["b"], "edited");
  rig.remove(2).flush();
  EXPECT_EQ(rig.focused_id() + rig.heard(), "");
  rig.user.focus(rig["a"]);
  rig.set_display({1}, style::Keyword::none).flush();
  EXPECT_EQ(rig.focused_id() + rig.heard(), "focusout:box");
}

TEST(Focus, ThatHandlersPassBackAndForthIsAnError) {
  Rig rig("<input id=a @focus/><input id=b @focus/>");
  rig.on["focus:a"] = [&](auto&) { rig.command(Op::focus, rig.ref("b")); };
  rig.on["focus:b"] = [&](auto&) { rig.command(Op::focus, rig.ref("a")); };
  EXPECT_TRUE(failure_of([&] { rig.user.focus(rig["a"]); }).starts_with("focus-loop: "));
}

TEST(Focus, FollowsTheTabOrderBothWays) {
  Rig rig(
      "<a/><a id=c href=#/><input disabled/><input hidden/><p tabindex=-1/>"
      "<p id=b tabindex=2/><p id=a tabindex=1/><div inert><input/></div>"
      "<input type=radio name=g/><input id=d type=radio name=g checked/>"
      "<details><summary id=e/><input/></details><button id=f aria-disabled=true/>");
  const auto visited = [&](std::string_view chord) {
    std::string ids;
    for (rig.press(chord); rig.document.focused(); rig.press(chord)) ids += rig.focused_id();
    return ids;
  };
  EXPECT_EQ(visited("tab"), "abcdef");
  EXPECT_EQ(visited("shift+tab"), "fedcba");
}

TEST(Keys, AreParsedFromChords) {
  EXPECT_EQ(parse_key("Ctrl+shift+p"), (Key{"P", 3}));
  EXPECT_EQ(parse_key("meta+alt++"), (Key{"+", 12}));
  EXPECT_EQ(parse_key("esc"), Key{"Escape"});
  EXPECT_EQ(parse_key("é"), Key{"é"});
  for (const char* bad : {"", "ctrl+", "a+b", "enterr"}) EXPECT_FALSE(parse_key(bad)) << bad;
}

TEST(Keys, CarryTheirCodeAndModifiersAndReturnTheOutcome) {
  Rig rig("<input id=t value=v @keydown/>");
  std::string seen;
  rig.on["keydown:t"] = [&](const EventData& event) {
    seen = std::string(event.text) + " " + std::string(event.code) + std::to_string(event.flags);
  };
  rig.answers["keydown:t"] = protocol::shortcut_matched;
  EXPECT_EQ(rig.user.key_down(rig["t"], {"s", 5}), protocol::shortcut_matched);
  EXPECT_EQ(seen, "s KeyS5");
  EXPECT_EQ(value_of(rig["t"]), "v");
}

TEST(Keys, ActivateButtonsLinksAndSummaries) {
  Rig rig(
      "<button id=b @click @keyup/><a id=a href=# @click/>"
      "<details id=d @toggle><summary id=s/><p id=p/></details>");
  for (const char* chord : {"tab", "enter", "space", "tab", "space", "enter", "tab", "enter"}) {
    rig.press(chord);
  }
  EXPECT_EQ(rig.heard(), "keyup:b click:b keyup:b keyup:b click:b click:a toggle:d");
  EXPECT_FALSE(is_hidden(rig["p"]));
  rig.press("space");
  EXPECT_TRUE(is_hidden(rig["p"]));
}

}  // namespace
}  // namespace weft::document
