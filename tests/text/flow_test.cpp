#include <gmock/gmock.h>

#include <cmath>

#include "support.hpp"

namespace weft::text {
namespace {

using testing::ElementsAre;

class Flows : public TextTest {
 protected:
  /// The offsets that an arrow key visits, until it stops.
  static std::vector<std::size_t> walk(Flow& text, Caret caret, bool left) {
    std::vector<std::size_t> offsets;
    for (Caret next; (next = text.beside(caret, left)) != caret && offsets.size() < 1000;) {
      offsets.push_back((caret = next).offset);
    }
    return offsets;
  }

  /// Without settling first, a view of everything would leave the height a guess.
  static std::vector<Drawn> drawn_whole(Flow& text) {
    text.settle(0, 1e9);
    return drawn(text);
  }

  static void edit(std::mt19937& random, std::string& text,
                   std::span<const std::string_view> parts) {
    const std::size_t at = random() % 8 == 0 ? text.size() : random() % (text.size() + 1);
    text.replace(at, random() % 2 * (random() % 12), mixture(random, parts, random() % 3));
  }
};

TEST_F(Flows, HaveALineForEachParagraphEvenIfEmpty) {
  EXPECT_EQ(flow("", mono).size().height, line_height);
  Flow text = flow("a\n\n", mono);
  EXPECT_EQ(text.size().height, 3 * line_height);
  EXPECT_EQ(text.rect_of({3}), (geometry::Rect{0, 2 * line_height, 0, line_height}));
  EXPECT_EQ(text.caret_at({500, 30}), Caret{2});
  EXPECT_EQ(text.rect_of({99}), text.rect_of({3}));
  EXPECT_EQ(flow("", from_right(mono), 80).rect_of({}).x, 80);
}

TEST_F(Flows, HaveEvenLinesWhereTheFontSetsTheirHeight) {
  const Format format = {.style = {.font = {.size = 13.6F}}};
  Flow text = flow("a\na", format);
  Paragraph same = paragraph("a\na", format);
  EXPECT_EQ(drawn(text), drawn(same));
  text.set("🎉\n🎉", format);
  EXPECT_EQ(text.rect_of({5}).bottom(), same.height());
}

TEST_F(Flows, MoveByGraphemesEvenWithinALigature) {
  Flow text = flow("fie\u0301👩‍💻🇫🇷\n\nx", sans);
  EXPECT_THAT(walk(text, {}, false), ElementsAre(1, 2, 5, 16, 24, 25, 26, 27));
  EXPECT_THAT(walk(text, {27}, true), ElementsAre(26, 25, 24, 16, 5, 2, 1, 0));
  EXPECT_EQ(drawn(text).size(), 5) << "f and i are one glyph";
  EXPECT_NEAR(text.rect_of({1}).x, text.rect_of({2}).x / 2, 0.001);
}

TEST_F(Flows, CutAnEndlessGraphemeIntoParts) {
  Flow text = flow("a" + repeated("\u0301", 150), sans);
  EXPECT_THAT(walk(text, {}, false), ElementsAre(127, 255, 301));
}

TEST_F(Flows, MoveThroughMixedDirectionsAsTheyAreShown) {
  Flow text = flow("abאבגcd", mono);
  EXPECT_THAT(walk(text, {}, false), ElementsAre(1, 2, 6, 4, 2, 9, 10));
  EXPECT_THAT(walk(text, {10}, true), ElementsAre(9, 8, 4, 6, 8, 1, 0));
  EXPECT_NEAR(text.rect_of({2, true}).x, 2 * column, 0.001);
  EXPECT_EQ(text.rect_of({2, false}).x, text.rect_of({8, false}).x);

  text = flow("אב\nגד", from_right(mono));
  EXPECT_THAT(walk(text, {}, true), ElementsAre(2, 4, 5, 7, 9));
}

TEST_F(Flows, ShowAWrapsOffsetOnEitherLine) {
  Flow text = flow("abc def", mono, 5 * column);
  EXPECT_EQ(text.line_edge({1}, true), (Caret{4, true}));
  EXPECT_EQ(text.rect_of({4, true}), (geometry::Rect{4 * column, 0, 0, line_height}));
  EXPECT_EQ(text.rect_of({4, false}), (geometry::Rect{0, line_height, 0, line_height}));
  EXPECT_EQ(text.line_edge({4, true}, false), Caret{0});
  EXPECT_EQ(text.line_edge({4, false}, true), Caret{7});
  EXPECT_EQ(text.caret_at({900, 0}), (Caret{4, true}));
  EXPECT_THAT(walk(text, {}, false), ElementsAre(1, 2, 3, 4, 5, 6, 7));
  EXPECT_THAT(walk(text, {7}, true), ElementsAre(6, 5, 4, 3, 2, 1, 0));
}

TEST_F(Flows, SelectOnlyWhatIsVisibleAndShowASelectedNewline) {
  Flow text = flow("ab\n\ncd\nef", mono);
  std::vector<geometry::Rect> rects;
  for (const Fragment& each : text.fragments(1, 9, {0, 0, 100, 3 * line_height})) {
    rects.push_back({each.rect.x / column, each.rect.y / line_height, each.rect.width / column, 1});
  }
  const std::vector<geometry::Rect> expected = {
      {1, 0, 1, 1}, {2, 0, 1, 1}, {0, 1, 1, 1}, {0, 2, 2, 1}, {2, 2, 1, 1}};
  EXPECT_EQ(rects, expected);
}

TEST_F(Flows, NarrowWhenTheirWidestLineDoes) {
  Flow text = flow("a\nabcd", wrapping(mono, Wrap::none));
  text.settle(0, 100);
  EXPECT_NEAR(text.size().width, 4 * column, 0.02);
  text.set("a\nab", wrapping(mono, Wrap::none));
  text.settle(0, 100);
  EXPECT_NEAR(text.size().width, 2 * column, 0.02);
}

TEST_F(Flows, CarryACaretAcrossAnyTextAndFindItAgain) {
  std::mt19937 random = seeded(5);
  for (int round = 0; round < 200; ++round) {
    const std::string source =
        round % 2 ? mixture(random, prose, 12) : mixture(random, rubbish, 20);
    const bool leftward = random() % 3 == 0;
    Format format = wrapping(sans, Wrap::anywhere);
    format.right_to_left = leftward;
    Flow text = flow(source, format, 90);
    text.settle(0, 1e9);
    Caret caret = text.caret_at({leftward ? 1e6 : -1e6, 0});
    std::size_t steps = 0;
    for (Caret next; (next = text.beside(caret, leftward)) != caret; caret = next) {
      ASSERT_LE(++steps, 2 * source.size()) << source;
      ASSERT_LE(next.offset, source.size());
      const geometry::Rect from = text.rect_of(caret);
      const geometry::Rect to = text.rect_of(next);
      ASSERT_TRUE(to.y > from.y || (to.y == from.y && (leftward ? -1 : 1) * (to.x - from.x) >= 0))
          << testing::PrintToString(source) << " at " << caret.offset;
      ASSERT_EQ(text.rect_of(text.caret_at({to.x, to.y})).y, to.y);
      if (to.x > 0 && to.x < 90) {
        ASSERT_NEAR(text.rect_of(text.caret_at({to.x, to.y})).x, to.x, 0.001) << source;
      }
    }
    ASSERT_EQ(text.rect_of(caret).bottom(), text.size().height) << source;
  }
}

TEST_F(Flows, EqualAParagraphAfterAnyEdits) {
  std::mt19937 random = seeded(6);
  std::string source = mixture(random, prose, 60);
  Flow edited(fonts());
  Format format = sans;
  double width = 200;
  for (int round = 0; round < 300; ++round) {
    edit(random, source, round % 10 == 0 ? std::span<const std::string_view>(rubbish) : prose);
    if (random() % 10 == 0) width = 40 + static_cast<double>(random() % 300);
    if (random() % 20 == 0) format.wrap = static_cast<Wrap>(random() % 3);
    if (random() % 20 == 0) format.right_to_left = !format.right_to_left;
    edited.set(source, format);
    edited.wrap_to(width);
    if (random() % 3 == 0) continue;
    Paragraph fresh = paragraph(source, format, width);
    ASSERT_EQ(drawn_whole(edited), drawn(fresh)) << testing::PrintToString(source);
  }
}

TEST_F(Flows, EqualAFreshOneAfterEditsToALongParagraph) {
  constexpr std::string_view words[] = {" ", " ", "office", "AV", "naïve", "שלום", "سلام", "🇫🇷"};
  constexpr std::string_view ligatures[] = {"f"};
  constexpr std::string_view joined[] = {"س", "لا", "م"};
  std::mt19937 random = seeded(7);
  for (const auto parts : {std::span<const std::string_view>(words), {ligatures}, {joined}}) {
    const Format format = wrapping(sans, Wrap::anywhere);
    std::string source;
    while (source.size() < 20'000) source += mixture(random, parts, 10);
    Flow edited = flow(source, format);
    for (int round = 0; round < 12; ++round) {
      edit(random, source, parts);
      if (round == 10) source.insert(source.size() / 2, "\n");
      edited.set(source, format);
      edited.rect_of({random() % source.size()});
      if (round % 2 == 0) continue;
      Flow fresh = flow(source, format);
      ASSERT_TRUE(drawn_whole(edited) == drawn_whole(fresh)) << parts.back() << round;
      ASSERT_EQ(edited.size(), fresh.size());
    }
  }
}

TEST_F(Flows, ReportAnEditedParagraphAndThoseBelowOnlyIfTheyMove) {
  std::string source = repeated("line\n", 40);
  Flow text = flow(source, mono);
  const auto changed_rows = [&] {
    text.set(source, mono);
    text.settle(0, 1e9);
    const geometry::Rect band = text.take_changed();
    return [band](int row) { return band.contains({0, row * line_height}); };
  };
  EXPECT_TRUE(changed_rows()(39));
  text.settle(0, 1e9);
  EXPECT_TRUE(text.take_changed().empty());

  source.insert(20 * 5, "x");
  const auto typed = changed_rows();
  EXPECT_TRUE(typed(20) && !typed(15) && !typed(25));
  source.insert(20 * 5, "\n");
  const auto entered = changed_rows();
  EXPECT_TRUE(entered(20) && !entered(15) && entered(100));
}

TEST_F(Flows, DrawTheSameOutsideWhatTheyReportAsChanged) {
  std::mt19937 random = seeded(11);
  std::string source;
  for (int count = 0; count < 60; ++count) source += mixture(random, prose, 5) + "\n";
  Flow text = flow(source, sans, 150);
  const Target view = {.visible = {0, 0, 200, 1000}};
  std::vector<Drawn> before;
  for (int round = 0; round < 150; ++round) {
    for (std::size_t count = random() % 3; count > 0; --count) {
      edit(random, source, prose);
      text.set(source, sans);
    }
    if (round % 20 == 0) text.wrap_to(100 + static_cast<double>(random() % 100));
    if (round % 5 == 0) text.rect_of({random() % source.size()});
    text.settle(0, view.visible.height);
    const geometry::Rect band = text.take_changed();
    const auto outside = [&](std::vector<Drawn> glyphs) {
      std::erase_if(glyphs, [&](const Drawn& glyph) {
        return glyph.covered().y >= band.y && glyph.covered().bottom() <= band.bottom();
      });
      return glyphs;
    };
    const std::vector<Drawn> after = drawn(text, view);
    ASSERT_EQ(outside(after), outside(before)) << round;
    before = after;
  }
}

TEST_F(Flows, ShapeNoMoreThanTheyShow) {
  // Only shaping would find the wide line, and it is far from the view.
  for (const std::string_view unit : {"word\n", "word ", "wörd", "שלום "}) {
    Flow text = flow(repeated(unit, 10'000) + "\n" + repeated("W", 200), sans, 300);
    if (unit == "wörd") text.set(repeated(unit, 10'000), wrapping(sans, Wrap::anywhere));
    EXPECT_EQ(text.settle(0, 400), 0);
    EXPECT_GT(drawn(text, {.visible = {0, 0, 300, 400}}).size(), 50);
    EXPECT_LE(text.size().width, 300);
    EXPECT_GT(text.size().height, 10'000);
  }
}

TEST_F(Flows, HoldTheViewStillWhileGuessesGo) {
  // Narrow letters take fewer lines than is guessed, and wide ones more.
  const std::string source = repeated(repeated("il ", 60) + "\n" + repeated("WM ", 30) + "\n", 200);
  constexpr double view = 200;
  Flow text = flow(source, sans, 200);
  double top = text.settle(text.size().height - view, view);
  EXPECT_EQ(top + view, text.size().height);
  EXPECT_EQ(text.rect_of({source.size()}).bottom(), text.size().height);

  for (int step = 0; step < 30; ++step) {
    const Caret seen = text.caret_at({0, top + 10});
    const double before = text.rect_of(seen).y - top;
    top = text.settle(top - 130, view);
    ASSERT_EQ(text.rect_of(seen).y - top, before + 130);

    Target target = {.origin = {0, -top}, .visible = {0, 0, 200, static_cast<int>(view)}};
    std::vector<Drawn> all = drawn(text, target);
    target.visible = {50, step * 6, 20, 3};
    std::erase_if(all, [&](const Drawn& each) { return !each.covered().touches(target.visible); });
    ASSERT_EQ(drawn(text, target), all);
    ASSERT_EQ(text.settle(top, view), top);
  }
}

}  // namespace
}  // namespace weft::text
