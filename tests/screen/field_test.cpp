#include <cmath>
#include <random>

#include <weft/document/state.hpp>

#include "rig.hpp"

namespace weft::screen {
namespace {

class Typing : public ScreenTest {
 protected:
  Rig line() {
    return Rig(
        [&] { return ui::text_field("Line", text, ui::Label::hidden).id("field").autofocus(); });
  }
  /// Twenty letters wide.
  Rig area() {
    return Rig([&] {
      return ui::text_area("Area", text, ui::Label::hidden)
          .id("field")
          .autofocus()
          .font(Font::monospace)
          .width(230);
    });
  }

  static Rect caret(Rig& rig) { return rig.window().caret().value(); }
  static Point middle(const Rect& rect) { return {rect.x, rect.y + (rect.height / 2)}; }
  std::string selected(Rig& rig) const {
    const auto [anchor, end] = selection_of(rig.find("field"));
    return text().substr(std::min(anchor, end), std::max(anchor, end) - std::min(anchor, end));
  }

  Signal<std::string> text = state(std::string());
};

TEST_F(Typing, AClickPutsTheCaretBetweenLetters) {
  Rig rig = line();
  rig.type("ab");
  const Point between = middle(caret(rig));
  rig.type("cd");
  rig.click(between);
  rig.type("X");
  EXPECT_EQ(text(), "abXcd");
}

TEST_F(Typing, ThePointerSelectsByLetterWordAndLine) {
  Rig rig = line();
  rig.type("one t");
  const Point in_two = middle(caret(rig));
  rig.type("wo th");
  const Point in_three = middle(caret(rig));
  rig.type("ree");

  rig.send(ButtonPressed{.at = in_two});
  rig.send(PointerMoved{.at = in_three});
  rig.send(ButtonReleased{.at = in_three});
  EXPECT_EQ(selected(rig), "wo th");
  rig.click({390, 20}, 1, protocol::shift_key);
  EXPECT_EQ(selected(rig), "wo three");
  rig.click(in_two, 2);
  EXPECT_EQ(selected(rig), "two");
  rig.press("ctrl+c");
  EXPECT_EQ(rig.clipboard, "two");
  rig.click(in_two, 3);
  EXPECT_EQ(selected(rig), "one two three");
}

TEST_F(Typing, ArrowsFollowTheVisualRunsOfMixedText) {
  text.set("ab שלום cd");
  Rig rig = line();
  rig.press("Home");
  for (int step = 0; step < 10; ++step) {
    const double before = caret(rig).x;
    rig.press("ArrowRight");
    EXPECT_GT(caret(rig).x, before) << step;
  }
  EXPECT_EQ(selection_of(rig.find("field")).caret, text().size());
}

TEST_F(Typing, UpAndDownFollowWrappedLinesAndKeepTheirColumn) {
  text.set("aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb\nc\nddddddddddddddd");
  Rig rig = area();
  rig.press("ctrl+Home");
  for (int i = 0; i < 5; ++i) rig.press("ArrowRight");
  rig.press("ArrowDown");
  EXPECT_EQ(selection_of(rig.find("field")).caret, 21U);
  rig.press("ArrowDown");
  rig.press("ArrowDown");
  EXPECT_EQ(selection_of(rig.find("field")).caret, 39U);
}

TEST_F(Typing, TheCaretIsShownOnEitherSideOfAWrap) {
  text.set("aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb");
  Rig rig = area();
  rig.click({210, 20});
  const Rect upper = caret(rig);
  rig.click({5, 44});
  EXPECT_GT(caret(rig).y, upper.y);
  EXPECT_EQ(rig.color_at(std::lround(upper.x), 20), 0xffffffU);
}

TEST_F(Typing, ALongLineScrollsToKeepTheCaretInView) {
  Rig rig = line();
  rig.type(std::string(80, 'm'));
  EXPECT_NEAR(caret(rig).right(), 387, 1);
  rig.press("Home");
  EXPECT_EQ(caret(rig).x, 13);
}

TEST_F(Typing, ThePageScrollsToTheCaret) {
  text.set(std::string(50, '\n'));
  Rig rig([&] { return ui::text_area("Tall", text).height(2000).autofocus(); });
  rig.press("ctrl+Home");
  for (int i = 0; i < 40; ++i) rig.press("ArrowDown");
  EXPECT_NEAR(caret(rig).bottom(), 300, 1);
}

TEST_F(Typing, BothEndsOfAMegabyteCanBeEdited) {
  std::string long_text;
  while (long_text.size() < 1'000'000) long_text += "Some words that wrap in so narrow a field.\n";
  text.set(long_text);
  Rig rig = area();
  for (const char* end : {"ctrl+Home", "ctrl+End"}) {
    rig.press(end);
    rig.type("x");
    EXPECT_TRUE(rig.box("field").contains(middle(caret(rig)))) << end;
  }
  EXPECT_TRUE(text() == "x" + long_text + "x");
}

TEST_F(Typing, ALetterRepaintsOnlyTheLinesAroundIt) {
  text.set(std::string(30, '\n'));
  Rig rig([&] { return ui::text_area("Tall", text).height(900).autofocus(); },
          {.size = {400, 900}});
  for (int i = 0; i < 15; ++i) rig.press("ArrowUp");
  rig.window().send(KeyPressed{.name = "s"});
  EXPECT_LT(rig.frame(), 400 * 200);
  EXPECT_EQ(text().find('s'), 15U);
}

TEST_F(Typing, EveryEditIsPaintedAsAFullRepaintWould) {
  Rig rig = area();
  constexpr const char* chords[] = {
      "j",      "W",       "Space",     "Enter",           "Backspace",
      "Delete", "ArrowUp", "ArrowLeft", "shift+ArrowDown", "shift+Home",
      "ctrl+c", "ctrl+v",  "ctrl+v",    "ctrl+z",          "End",
      "PageUp"};
  rig.clipboard = "Ångström שלום and some words more";
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int step = 0; step < 1500; ++step) {
    rig.press(chords[random() % std::size(chords)]);
    const render::Pixels patched = rig.window().pixels();
    rig.window().damage_all();
    rig.frame();
    ASSERT_TRUE(patched == rig.window().pixels()) << step;
  }
}

TEST_F(Typing, APasswordShowsOnlyHowLongItIs) {
  Rig rig([&] { return ui::text_field("Word", text).attr("type", "password").autofocus(); });
  rig.type("iii");
  const render::Pixels narrow = rig.window().pixels();
  text.set("Wé\U0001F600");
  rig.frame();
  EXPECT_TRUE(rig.window().pixels() == narrow);
  rig.press("ArrowLeft");
  rig.type("-");
  EXPECT_EQ(text(), "Wé-\U0001F600");
}

TEST_F(Typing, AnInputMethodsTextIsUnderlinedUntilItIsCommitted) {
  Rig rig = line();
  rig.send(TextComposed{.text = "ni", .caret = 2});
  const render::Pixels composing = rig.window().pixels();
  rig.send(TextCommitted{.text = "ni"});
  EXPECT_EQ(text(), "ni");
  EXPECT_FALSE(rig.window().pixels() == composing);
}

TEST_F(Typing, TheCaretBlinksInAFewPixelsAndThenRests) {
  Rig rig = line();
  const render::Pixels lit = rig.window().pixels();
  int blinks = 0;
  for (; rig.screen.next_change(); ++blinks) {
    ASSERT_LT(blinks, 20);
    rig.now = *rig.screen.next_change();
    EXPECT_LT(rig.frame(), 300);
    EXPECT_EQ(rig.window().pixels() == lit, blinks % 2 == 1);
  }
  EXPECT_EQ(blinks, 10);
  EXPECT_FALSE(rig.screen.stale());
}

TEST_F(Typing, AWindowWithoutTheKeyboardHasNoCaret) {
  Rig rig = line();
  rig.send(Activated{false});
  EXPECT_EQ(rig.window().caret(), std::nullopt);
  EXPECT_EQ(rig.screen.next_change(), std::nullopt);
}

}  // namespace
}  // namespace weft::screen
