#include <gtest/gtest.h>

#include <cmath>

#include "rig.hpp"

namespace weft::document {
namespace {

TEST(Typing, MovesAndDeletesByCharacters) {
  Rig rig("<input id=t/>");
  rig.user.fill(rig["t"], "aé😀z one");
  for (const char* chord : {"ctrl+backspace", "backspace", "left", "backspace", "home", "right"}) {
    rig.press(chord);
  }
  EXPECT_EQ(value_of(rig["t"]), "aéz");
  rig.press("shift+right");
  EXPECT_EQ(selection_of(rig["t"]), (Selection{1, 3}));
  for (const char* chord : {"ü", "delete", "delete", "end", "!"}) rig.press(chord);
  EXPECT_EQ(value_of(rig["t"]), "aü!");
  rig.press("ctrl+a");
  rig.user.type("new");
  EXPECT_EQ(value_of(rig["t"]), "new");
}

TEST(Typing, MakesLinesInATextarea) {
  Rig rig("<form id=f @submit><textarea id=t>é</textarea><button/></form>");
  rig.user.real_click(rig["t"]);
  rig.user.type("ab\nc");
  for (const char* chord : {"up", "1", "down", "home", "2"}) rig.press(chord);
  EXPECT_EQ(value_of(rig["t"]), "é1ab\n2c");
  EXPECT_EQ(rig.heard(), "");
}

TEST(Typing, RespectsMaxlengthReadonlyAndPrevention) {
  Rig rig("<input id=a maxlength=3 @input/><input id=b readonly/><input id=c @keydown.prevent/>");
  rig.user.type("\té😀xy\tno\tno");
  EXPECT_EQ(value_of(rig["a"]) + value_of(rig["b"]) + value_of(rig["c"]), "é😀");
  EXPECT_EQ(rig.heard(), "input:a input:a keydown:c keydown:c");
}

TEST(Typing, ReportsAChangeOnBlurOrEnterIfThereIsOne) {
  Rig rig("<input id=t @input @change @blur/>");
  rig.user.fill(rig["t"], "a");
  rig.user.type("\n\nb\t");
  EXPECT_EQ(rig.heard(), "input:t change:t input:t change:t blur:t");
  rig.user.fill(rig["t"], "ab");
  rig.user.blur(rig["t"]);
  EXPECT_EQ(rig.heard(), "input:t blur:t");
}

TEST(Controlled, FieldKeepsItsCaretWhenTheModelEchoesLate) {
  Rig rig("<input id=t/>");
  rig.user.fill(rig["t"], "ac");
  rig.press("left");
  rig.user.type("b");
  rig.write(Op::set_value, {1}, "abc").flush();
  EXPECT_EQ(selection_of(rig["t"]), (Selection{2, 2}));
  EXPECT_EQ(rig["t"].updates, 0U);
}

TEST(Controlled, FieldShowsItsModelAgainAfterAChange) {
  Rig rig("<input id=t @input/>");
  rig.write(Op::set_value, {1}, "model").flush();
  std::string seen;
  rig.on["input:t"] = [&](const EventData& event) { seen = event.text; };
  rig.user.fill(rig["t"], "refused");
  EXPECT_EQ(seen + value_of(rig["t"]), "refusedrefused");
  rig.user.blur(rig["t"]);
  EXPECT_EQ(value_of(rig["t"]), "model");
}

TEST(Controlled, WriteWaitsForTheEndOfAComposition) {
  Rig rig("<form id=f @submit><input id=t @input/></form>");
  std::uint32_t flags = 0;
  rig.on["input:t"] = [&](const EventData& event) {
    flags = event.flags;
    rig.write(Op::set_value, rig.ref("t"), "<" + std::string(event.text) + ">");
  };
  rig.user.composition_start(rig["t"]);
  rig.user.type("ka\n");
  EXPECT_EQ(value_of(rig["t"]), "ka");
  EXPECT_EQ(flags, protocol::composing);
  rig.user.composition_end(rig["t"]);
  EXPECT_EQ(value_of(rig["t"]), "<ka>");
  EXPECT_EQ(rig.heard(), "input:t input:t");
}

TEST(Controlled, NumberFieldComparesNumbers) {
  Rig rig("<input id=n type=number step=0.1 max=1.2 @input/>");
  double number = 0;
  rig.on["input:n"] = [&](const EventData& event) { number = event.number; };
  rig.user.fill(rig["n"], "-");
  EXPECT_TRUE(std::isnan(number));
  EXPECT_EQ(value_of(rig["n"]), "");
  rig.user.fill(rig["n"], "1.0x");
  rig.write(Op::set_value, {1}, "1").flush();
  EXPECT_EQ(value_of(rig["n"]), "1.0");
  rig.on["input:n"] = [&](const EventData& event) { rig.write(Op::set_value, {1}, event.text); };
  for (int i = 0; i < 3; ++i) rig.press("up");
  EXPECT_EQ(value_of(rig["n"]), "1.2");
}

TEST(Range, AlwaysHasAValueOnAStep) {
  Rig rig("<input id=r type=range max=10 step=4/>");
  EXPECT_EQ(value_of(rig["r"]), "4");
  rig.user.fill(rig["r"], "99");
  EXPECT_EQ(value_of(rig["r"]), "8");
  rig.press("left");
  EXPECT_EQ(value_of(rig["r"]), "4");
}

TEST(Controlled, SelectTakesItsValueWheneverItsOptionsArrive) {
  Rig rig;
  rig.build(1, "<select id=s/>").write(Op::set_value, {1}, "b").append(protocol::container, 1);
  rig.build(2, "<option>a</option><option value=b>B</option>").append({1}, 2).flush();
  EXPECT_EQ(value_of(rig["s"]), "b");
  rig.write(Op::set_value, {1}, "c").flush();
  EXPECT_EQ(value_of(rig["s"]), "");
  rig.build(3, "<option> c </option>").append({1}, 3).flush();
  EXPECT_EQ(value_of(rig["s"]), "c");
}

TEST(Select, IsChosenByValueLabelOrArrow) {
  Rig rig(
      "<select id=s @input @change><option>a</option><option disabled>b</option>"
      "<option value=c>Sea</option></select>");
  rig.user.select_option(rig["s"], "Sea");
  EXPECT_EQ(value_of(rig["s"]), "c");
  EXPECT_EQ(rig.heard(), "input:s change:s");
  rig.user.key_down(rig["s"], {"ArrowUp"});
  EXPECT_EQ(value_of(rig["s"]), "a");
  EXPECT_TRUE(failure_of([&] { rig.user.change(rig["s"], "b"); }).starts_with("no-such-option: "));
}

TEST(Checkbox, TogglesBeforeItsListenersAndRollsBackIfPrevented) {
  Rig rig("<input id=c type=checkbox @click @input @change/>");
  std::uint32_t flags = 0;
  rig.on["click:c"] = [&](const EventData& event) { flags = event.flags; };
  rig.user.set_checked(rig["c"], true);
  rig.user.set_checked(rig["c"], true);
  EXPECT_EQ(flags, protocol::checked);
  EXPECT_EQ(rig.heard(), "click:c input:c change:c");
  rig.answers["click:c"] = protocol::default_prevented;
  rig.user.click(rig["c"]);
  EXPECT_TRUE(is_checked(rig["c"]));
  EXPECT_EQ(rig.heard(), "click:c");
}

TEST(Label, FocusesAndClicksItsControlUnlessALinkWasClicked) {
  Rig rig(
      "<label id=l @click><input id=c type=checkbox @focus @change/><b id=b/>"
      "<a id=a href=#/></label><label id=far for=c/>");
  rig.user.click(rig["b"]);
  EXPECT_EQ(rig.heard(), "click:l focus:c click:l change:c");
  rig.user.click(rig["a"]);
  EXPECT_TRUE(is_checked(rig["c"]));
  rig.user.click(rig["far"]);
  EXPECT_FALSE(is_checked(rig["c"]));
}

constexpr std::string_view radios =
    "<input id=a type=radio name=g checked/><input id=b type=radio name=g disabled/>"
    "<form><input id=x type=radio name=g checked/></form><input id=c type=radio name=g @click/>";

std::string checked_radios(const Rig& rig) {
  std::string ids;
  for (const char* id : {"a", "b", "c", "x"}) ids += is_checked(rig[id]) ? id : "";
  return ids;
}

TEST(Radio, ArrowsGoRoundItsGroup) {
  Rig rig(radios);
  rig.user.key_down(rig["a"], {"ArrowDown"});
  EXPECT_EQ(checked_radios(rig) + " " + rig.focused_id(), "cx c");
  rig.press("right");
  EXPECT_EQ(checked_radios(rig) + " " + rig.focused_id(), "ax a");
}

TEST(Radio, GroupGoesBackWhenTheClickIsPreventedOrTheModelStands) {
  Rig rig(radios);
  rig.answers["click:c"] = protocol::default_prevented;
  rig.user.click(rig["c"]);
  EXPECT_EQ(checked_radios(rig), "ax");
  rig.answers.clear();
  rig.command(Op::set_checked, rig.ref("a"), 1).command(Op::set_checked, rig.ref("c"), 0).flush();
  rig.user.click(rig["c"]);
  EXPECT_EQ(checked_radios(rig), "ax");
}

TEST(Form, IsSubmittedByItsButtonsAndByEnter) {
  Rig rig(
      "<form id=f @submit><input id=t @change/><input/><button id=plain type=button/>"
      "<button id=go @click><b id=b/></button></form><input id=far type=submit form=f/>");
  for (const char* id : {"plain", "b", "far"}) rig.user.click(rig[id]);
  EXPECT_EQ(rig.heard(), "click:go submit:f submit:f");
  rig.user.fill(rig["t"], "a");
  rig.press("enter");
  EXPECT_EQ(rig.heard(), "change:t click:go submit:f");
  rig.set_attribute(rig.ref("go"), "disabled").flush();
  rig.press("enter");
  EXPECT_EQ(rig.heard(), "");
}

TEST(Form, WithNoButtonIsSubmittedByEnterOnlyInItsOneField) {
  Rig rig("<form id=f @submit><input id=a/></form><form id=g @submit><input id=b/><input/></form>");
  for (const char* id : {"a", "b"}) rig.user.key_down(rig[id], {"Enter"});
  EXPECT_EQ(rig.heard(), "submit:f");
}

TEST(Form, NeedsItsRequiredFieldsUnlessNovalidate) {
  Rig rig(
      "<form id=f @submit><input required disabled/><input id=t required @invalid/>"
      "<input id=c type=checkbox required @invalid/></form>");
  rig.user.submit(rig["f"]);
  EXPECT_EQ(rig.heard() + " " + rig.focused_id(), "invalid:t invalid:c t");
  rig.set_attribute({1}, "novalidate").flush();
  rig.user.submit(rig["f"]);
  rig.remove_attribute({1}, "novalidate").flush();
  rig.user.type("a\t ");
  rig.user.submit(rig["t"]);
  EXPECT_EQ(rig.heard(), "submit:f submit:f");
}

TEST(Form, ChecksEachConstraintOrSaysThatItCannot) {
  struct Example {
    std::string attributes, text, outcome;
  };
  const Example cases[] = {
      {"type=email", "", "submit:f"},
      {"type=email", " a.b@c ", "submit:f"},
      {"type=email", "bad", "invalid:t"},
      {"type=email", "a@b..c", "invalid:t"},
      {"type=email multiple", "a@b, c@d", "submit:f"},
      {"type=email", "a@é.fr", "not-modelled"},
      {"type=url", "https://example.com:80/a?b", "submit:f"},
      {"type=url", "example.com", "invalid:t"},
      {"type=url", "http://", "invalid:t"},
      {"type=url", "http://1.2.3.999", "not-modelled"},
      {"type=number min=1 max=3", "3", "submit:f"},
      {"type=number min=1", "0", "invalid:t"},
      {"type=number max=3", "4", "invalid:t"},
      {"type=number", "1.5", "invalid:t"},
      {"type=number", "1e", "invalid:t"},
      {"type=number step=any", "1.5", "submit:f"},
      {"type=number step=0.1", "0.3", "submit:f"},
      {"type=number min=1 step=2", "4", "invalid:t"},
      {"type=date min=2025-01-02", "2025-01-02", "submit:f"},
      {"type=date min=2025-01-02", "2025-01-01", "invalid:t"},
      {"type=time", "10:00", "not-modelled"},
      {"minlength=2", "a", "invalid:t"},
      {"minlength=2", "😀", "submit:f"},
      {"pattern=a", "", "submit:f"},
      {"pattern=a", "a", "not-modelled"},
  };
  for (const auto& [attributes, text, outcome] : cases) {
    Rig rig("<form id=f @submit><input id=t " + attributes + " @invalid/></form>");
    rig.user.fill(rig["t"], text);
    const std::string failure = failure_of([&] { rig.user.submit(rig["f"]); });
    EXPECT_EQ(rig.heard() + failure.substr(0, failure.find(':')), outcome) << attributes << text;
  }
}

TEST(Form, LeavesTheLengthOfTextThatWasNotTyped) {
  Rig rig("<form id=f @submit><input id=t minlength=3/></form>");
  rig.user.fill(rig["t"], "a");
  rig.write(Op::set_value, rig.ref("t"), "b").flush();
  rig.user.submit(rig["f"]);
  EXPECT_EQ(rig.heard(), "submit:f");
}

TEST(Typing, CopiesCutsAndPastes) {
  Rig rig("<input id=a @copy @cut/><input id=b @paste/><input id=p type=password/>");
  rig.user.fill(rig["a"], "ab");
  for (const char* chord : {"ctrl+a", "ctrl+c", "end", "ctrl+v", "ctrl+a", "ctrl+x"})
    rig.press(chord);
  rig.user.fill(rig["p"], "secret");
  for (const char* chord : {"ctrl+a", "ctrl+c", "shift+tab", "ctrl+v"}) rig.press(chord);
  EXPECT_EQ(value_of(rig["a"]) + "|" + value_of(rig["b"]), "|abab");
  EXPECT_EQ(rig.heard(), "copy:a cut:a paste:b");
}

TEST(Typing, PicksAnOptionByPrefix) {
  const std::pair<const char*, const char*> cases[] = {
      {"c", "Cat"}, {"cc", "Cow"}, {"ccc", "Cat"}, {"co", "Cow"}, {"d", "Ant"}, {"ca\t\ta", "Ant"}};
  for (const auto& [typed, value] : cases) {
    Rig rig(
        "<select id=s><option>Ant</option><option>Cat</option><option>Cow</option>"
        "<option disabled>Dog</option></select>");
    rig.user.focus(rig["s"]);
    rig.user.type(typed);
    EXPECT_EQ(value_of(rig["s"]), value) << typed;
  }
}

TEST(Tab, GoesOnFromWhereFocusWasLost) {
  for (const bool removed : {true, false}) {
    for (const auto& [chord, next] : {std::pair{"tab", "d"}, {"shift+tab", "b"}}) {
      Rig rig("<input/><input id=b/><p id=slot/><input id=d/><input/>");
      rig.build(2, "<p><input id=c/></p>").append(rig.ref("slot"), 2).flush();
      rig.user.focus(rig["c"]);
      (removed ? rig.remove(2) : rig.set_attribute(rig.ref("c"), "disabled")).flush();
      rig.press(chord);
      EXPECT_EQ(rig.focused_id(), next) << removed;
    }
  }
}

TEST(Form, ResetTellsEachFieldAndThenShowsTheModels) {
  Rig rig(
      "<form id=f @reset @weft-reset><input id=free value=start/><input id=held @weft-reset/>"
      "<input id=c type=checkbox checked/><button id=r type=reset/></form>");
  std::string seen = "nothing";
  rig.on["weft-reset:held"] = [&](const EventData& event) { seen = event.text; };
  rig.write(Op::set_value, rig.ref("held"), "model").flush();
  rig.user.change(rig["free"], "edited");
  rig.user.click(rig["c"]);
  rig.user.click(rig["r"]);
  EXPECT_EQ(rig.heard(), "reset:f weft-reset:held");
  EXPECT_EQ(seen, "");
  EXPECT_EQ(value_of(rig["free"]) + " " + value_of(rig["held"]), "start model");
  EXPECT_TRUE(is_checked(rig["c"]));
}

TEST(Actions, FailOnTheWrongElement) {
  Rig rig("<h1 id=h/><input id=t readonly/><input id=r type=radio checked/>");
  EXPECT_EQ(failure_of([&] { rig.user.fill(rig["h"], "a"); }),
            "wrong-element: this <h1> is not a field that takes a value");
  EXPECT_EQ(failure_of([&] { rig.user.fill(rig["t"], "a"); }),
            "wrong-element: this <input> is read-only");
  EXPECT_NE(failure_of([&] { rig.user.set_checked(rig["r"], false); }), "");
  EXPECT_NE(failure_of([&] { rig.user.submit(rig["t"]); }), "");
}

}  // namespace
}  // namespace weft::document
