#include <random>

#include <weft/widgets/code_editor.hpp>
#include <weft/widgets/markdown.hpp>
#include <weft/widgets/rich_text.hpp>

#include "rig.hpp"

namespace weft::screen {
namespace {

class Selecting : public ScreenTest {
 protected:
  Rig prose() {
    return Rig([&] {
      return ui::column({
          ui::rich_text({
              ui::heading("Title", 3).id("title"),
              ui::text("one ", ui::strong("two").id("two"), "  \n three"),
              ui::text(ui::span("$ ").unselectable(), ui::span(word).id("word"), " ",
                       ui::link("five", "/5").id("link").on_click([&] { ++clicks; })),
              when(shown, [] { return ui::text("six").id("six"); }),
          }),
          ui::text("outside").id("outside"),
          ui::text_field("Field", signal("")).id("field"),
      });
    });
  }

  static Point start_of(const Rect& rect) { return {rect.x + 1, rect.y + (rect.height / 2)}; }
  static Point end_of(const Rect& rect) { return {rect.right() - 1, rect.y + (rect.height / 2)}; }

  static void drag(Rig& rig, Point from, Point to) {
    rig.send(ButtonPressed{.at = from});
    rig.send(PointerMoved{.at = to});
    rig.send(ButtonReleased{.at = to});
  }

  static std::string copied(Rig& rig) {
    rig.clipboard = "nothing";
    rig.press("ctrl+c");
    return rig.clipboard;
  }

  static bool is_painted_in_full(Rig& rig) {
    const render::Pixels patched = rig.window().pixels();
    rig.window().damage_all();
    rig.frame();
    return patched == rig.window().pixels();
  }

  Signal<std::string> word = state(std::string("four"));
  Signal<bool> shown = state(true);
  int clicks = 0;
};

TEST_F(Selecting, ADragCrossesSpansAndParagraphsEitherWay) {
  Rig rig = prose();
  drag(rig, start_of(rig.box("two")), end_of(rig.box("word")));
  EXPECT_EQ(copied(rig), "two three\n\nfour");
  drag(rig, end_of(rig.box("two")), {-50, -50});
  EXPECT_EQ(copied(rig), "Title\none two");
  rig.click(end_of(rig.box("six")), 1, protocol::shift_key);
  EXPECT_EQ(copied(rig), " three\n\nfour five\n\nsix");
}

TEST_F(Selecting, ClicksTakeAWordOrAParagraphAndControlATakesTheBox) {
  Rig rig = prose();
  rig.click(start_of(rig.box("two")), 2);
  EXPECT_EQ(copied(rig), "two");
  EXPECT_EQ(rig.window().cursor(), Cursor::text);
  rig.click(start_of(rig.box("two")), 3);
  EXPECT_EQ(copied(rig), "one two three");
  rig.press("ctrl+a");
  EXPECT_EQ(copied(rig), "Title\none two three\n\nfour five\n\nsix");
}

TEST_F(Selecting, LinksAreClickedAndOtherTextIsLeftAlone) {
  Rig rig = prose();
  const render::Pixels plain = rig.window().pixels();
  rig.click(start_of(rig.box("two")), 2);
  EXPECT_FALSE(rig.window().pixels() == plain);
  rig.click(start_of(rig.box("outside")), 2);
  EXPECT_TRUE(rig.window().pixels() == plain);
  EXPECT_EQ(copied(rig), "nothing");
  rig.click(start_of(rig.box("link")));
  EXPECT_EQ(clicks, 1);

  rig.click(start_of(rig.box("two")), 2);
  for (const char* key : {"Tab", "Tab", "shift+Tab"}) rig.press(key);
  EXPECT_EQ(copied(rig), "nothing") << "a field has had the focus";
}

TEST_F(Selecting, OutlastsOnlyChangesThatLeaveItsEndsInPlace) {
  Rig rig = prose();
  drag(rig, start_of(rig.box("two")), end_of(rig.box("six")));
  word.set("4");
  EXPECT_EQ(copied(rig), "two three\n\n4 five\n\nsix");
  shown.set(false);
  EXPECT_EQ(copied(rig), "nothing");
  EXPECT_TRUE(is_painted_in_full(rig));

  drag(rig, start_of(rig.box("two")), end_of(rig.box("word")));
  word.set("42");
  EXPECT_EQ(copied(rig), "two three\n\n4");
  word.set("é");
  EXPECT_EQ(copied(rig), "nothing");
}

TEST_F(Selecting, TheHighlightFollowsTheVisualRunsOfMixedText) {
  Rig rig([] {
    return ui::rich_text(ui::text(ui::span("ab ").id("latin"), ui::span("שלום").id("first"),
                                  ui::span(" עולם").id("second")));
  });
  const auto is_lit = [&](const char* id) {
    return rig.color_at(static_cast<int>(rig.box(id).x + (rig.box(id).width / 2)), 1) !=
           rig.color_at(390, 1);
  };
  drag(rig, start_of(rig.box("latin")), start_of(rig.box("first")));
  EXPECT_EQ(copied(rig), "ab שלום");
  ASSERT_LT(rig.box("second").x, rig.box("first").x);
  EXPECT_TRUE(is_lit("latin") && is_lit("first"));
  EXPECT_FALSE(is_lit("second"));
}

TEST_F(Selecting, AStepOfALongDragCostsALineAndScrolls) {
  std::string source;
  for (int line = 0; line < 500; ++line) source += concat("Line ", line, "\n\n");
  Rig rig([&] { return ui::markdown(source).id("all"); });
  rig.send(ButtonPressed{.at = {0, 10}});
  rig.send(PointerMoved{.at = {5, 260}});
  rig.window().send(PointerMoved{.at = {30, 260}});
  EXPECT_LT(rig.frame(), 100 * 50);
  rig.send(PointerMoved{.at = {300, 1e6}});
  EXPECT_NEAR(rig.box("all").bottom(), 300, 1);
  EXPECT_EQ(copied(rig) + "\n\n", source);
}

TEST_F(Selecting, IsPaintedAsAFullRepaintWouldWhileTheTextChanges) {
  std::vector<std::string> blocks = {
      "# Head", "a *b* `c` שלום d", "- e\n- f\n  > g", "h | i\n-|-\nj | k", "```\nl\n\nm\n```",
      "---",    "[n](/o) p"};
  Rig rig([&] { return ui::markdown(word).hidden([&] { return !shown(); }); });
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int step = 0; step < 400; ++step) {
    const Point at{static_cast<double>(random() % 120), static_cast<double>(random() % 300)};
    const auto action = random() % 8;
    if (action == 0) rig.send(ButtonPressed{.at = at, .clicks = 1 + (step % 3)});
    if (action == 1) rig.press(step % 2 == 0 ? "ctrl+a" : "ctrl+c");
    if (action == 2) shown.set(step % 5 != 0);
    if (action == 3) {
      std::swap(blocks[step % blocks.size()], blocks[random() % blocks.size()]);
      std::string source;
      for (const std::string& block : blocks) source += random() % 8 == 0 ? "" : block + "\n\n";
      word.set(source);
    }
    rig.send(PointerMoved{.at = at});
    ASSERT_TRUE(is_painted_in_full(rig)) << step;
  }
}

using CodeOnScreen = Selecting;

TEST_F(CodeOnScreen, ArrowsFollowTheVisualRunsOfMixedText) {
  word.set("f(\"שלום\", x)");
  Rig rig([&] { return ui::code_editor("Code", word, ui::highlight::cpp).autofocus(); });
  rig.press("Home");
  for (int step = 0; step < 12; ++step) {
    const double before = rig.window().caret()->x;
    rig.press("ArrowRight");
    EXPECT_GT(rig.window().caret()->x, before) << step;
  }
}

TEST_F(CodeOnScreen, TheCaretEndsTheColouredTextFarDownAndAcross) {
  word.set(std::string(10'000, '\n') + "\tint a = f(\"שלום\");" + std::string(70, '-') + "//");
  Rig rig([&] { return ui::code_editor("Code", word, ui::highlight::cpp).autofocus(); });
  rig.press("ctrl+End");
  rig.send(TextComposed{.text = "ni", .caret = 2});
  const document::Node* comment = nullptr;
  for (const document::Node& node : document::Descendants(rig.document.root())) {
    if (node.text == "//ni") comment = node.parent;
  }
  ASSERT_NE(comment, nullptr);
  const Rect shown_at = rig.screen.placement_of(*comment)->rect;
  const Rect caret = *rig.window().caret();
  EXPECT_NEAR(shown_at.right(), caret.x, 0.1);
  EXPECT_NEAR(end_of(shown_at).y, end_of(caret).y, 1);
}

}  // namespace
}  // namespace weft::screen
