#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <weft/base/meter.hpp>

#include "support.hpp"

namespace weft::text {
namespace {

using testing::ElementsAre;

class Paragraphs : public TextTest {
 protected:
  /// The length of each line, in columns.
  static std::vector<long> columns(std::string_view text, const Format& format, double width) {
    std::vector<long> lengths;
    for (const Fragment& each : paragraph(text, format, width * column).fragments(0, text.size())) {
      lengths.push_back(std::lround(each.rect.width / column));
    }
    return lengths;
  }

  static Format any_format(std::mt19937& random) {
    return {.style = {.font = {.family = static_cast<Family>(random() % 3),
                               .italic = random() % 2 == 0,
                               .size = 8 + static_cast<float>(random() % 8) * 1.4F}},
            .align = static_cast<Align>(random() % 3),
            .wrap = static_cast<Wrap>(random() % 3),
            .right_to_left = random() % 4 == 0,
            .ellipsis = random() % 4 == 0};
  }
};

TEST_F(Paragraphs, WrapAtSpacesWhichHang) {
  EXPECT_THAT(columns("one two   three four", mono, 7), ElementsAre(7, 5, 4));
  EXPECT_THAT(columns("unbreakable a", mono, 4), ElementsAre(11, 1));
  EXPECT_THAT(columns("a unbreakable", wrapping(mono, Wrap::anywhere), 4), ElementsAre(1, 4, 4, 3));
  EXPECT_THAT(columns("one two\nthree", wrapping(mono, Wrap::none), 1), ElementsAre(7, 5));
}

TEST_F(Paragraphs, HaveNoLineForNothing) {
  EXPECT_EQ(paragraph("", mono).height(), 0);
  EXPECT_EQ(paragraph("a\n", mono).height(), line_height);
  EXPECT_EQ(paragraph("\n\na", mono).height(), 3 * line_height);
}

TEST_F(Paragraphs, ShowASoftHyphenOnlyWhereTheyWrap) {
  Paragraph text = paragraph("ab\u00ADcd", mono);
  EXPECT_EQ(drawn(text).size(), 4);
  text.wrap_to(3 * column);
  EXPECT_EQ(drawn(text).size(), 5);
}

TEST_F(Paragraphs, AlignFromTheSideThatTheyStartAt) {
  const auto left = [](Format format, Align align) {
    format.align = align;
    return paragraph("abcd efgh", format, 6 * column).fragments(0, 4).at(0).rect.x / column;
  };
  EXPECT_EQ(left(mono, Align::start), 0);
  EXPECT_EQ(left(mono, Align::center), 1);
  EXPECT_EQ(left(mono, Align::end), 2);
  EXPECT_EQ(left(from_right(mono), Align::start), 2);
  EXPECT_EQ(left(from_right(mono), Align::end), 0);
}

TEST_F(Paragraphs, EndInAnEllipsisThatFits) {
  Format format = wrapping(mono, Wrap::none);
  format.ellipsis = true;
  const auto expect_shown = [&](double width, std::string_view expected) {
    Paragraph cut = paragraph("abcdef", format, width * column);
    Paragraph whole = paragraph(expected, mono);
    EXPECT_EQ(drawn(cut), drawn(whole)) << expected;
  };
  expect_shown(6, "abcdef");
  expect_shown(5.9, "abcd…");
  expect_shown(0, "a…");

  Paragraph cut = paragraph("אבגדהו", from_right(format), 4 * column);
  EXPECT_EQ(cut.fragments(0, 100).size(), 1);
  EXPECT_GE(cut.ink().x, 0);
  EXPECT_LT(drawn(cut).back().x + column, drawn(cut).front().x + 1) << "it is on the left";
}

TEST_F(Paragraphs, SplitARangeWhereTheDirectionTurns) {
  const std::string_view text = "ab אבג cd";
  const std::vector<Fragment> parts = paragraph(text, mono).fragments(1, text.find("ג"));
  ASSERT_EQ(parts.size(), 2);
  EXPECT_NEAR(parts[0].rect.x, column, 0.01);
  EXPECT_NEAR(parts[0].rect.right(), 3 * column, 0.01);
  EXPECT_GT(parts[1].rect.x, parts[0].rect.right() + 1) << "the third letter is between them";
}

TEST_F(Paragraphs, NameEachGlyphsSpanAndKernAcrossColors) {
  const Span spans[] = {{.end = 1, .style = sans.style}, {.end = 2, .style = sans.style}};
  Paragraph colored = paragraph("AVA", sans, 100, spans);
  Paragraph plain = paragraph("AVA", sans);
  EXPECT_EQ(drawn(colored), drawn(plain));

  std::vector<Glyph> glyphs;
  colored.add_glyphs({.visible = everywhere}, glyphs);
  ASSERT_EQ(glyphs.size(), 3);
  for (std::size_t index = 0; index < 3; ++index) EXPECT_EQ(glyphs[index].span, index);
}

TEST_F(Paragraphs, KeepASpansPaddingWithItsText) {
  const Span spans[] = {{.end = 3, .style = mono.style},
                        {.end = 5, .style = mono.style, .space_before = 3, .space_after = 7}};
  Paragraph text = paragraph("ab cd e", mono, 1000, spans);
  EXPECT_NEAR(text.max_content_width(), 7 * column + 10, 0.02);
  EXPECT_NEAR(text.min_content_width(), 2 * column + 10, 0.02);
  EXPECT_EQ(text.fragments(3, 5).at(0).rect, (geometry::Rect{3 * column + 3, 0, 2 * column, 20}));
  EXPECT_EQ(text.fragments(0, 7).at(0).rect.width, 7 * column + 10);
  text.wrap_to(5 * column + 9);
  EXPECT_EQ(text.fragments(3, 5).at(0).rect, (geometry::Rect{3, 20, 2 * column, 20}));
}

TEST_F(Paragraphs, KeepTheOrderOfARunThatHasPaddingInIt) {
  const Span spans[] = {{.end = 2, .style = sans.style, .space_after = 10}};
  const Paragraph text = paragraph("אב", sans, 1000, spans);
  EXPECT_EQ(text.fragments(0, 2).at(0).rect.x, text.fragments(2, 4).at(0).rect.right() + 10);
}

TEST_F(Paragraphs, DrawEmojiInColorAndAtTheirSize) {
  for (const std::string_view emoji : {"😀", "👩‍💻", "🇫🇷", "❤️", "1️⃣", "👍🏽"}) {
    Paragraph text = paragraph(emoji, sans);
    const std::vector<Drawn> glyphs = drawn(text, {.scale = 2, .visible = everywhere});
    ASSERT_EQ(glyphs.size(), 1) << emoji;
    const Bitmap& bitmap = *glyphs[0].bitmap;
    EXPECT_EQ(bitmap.format, Bitmap::Format::color) << emoji;
    EXPECT_NEAR(bitmap.width, 2 * text.max_content_width(), 1);
    for (std::size_t index = 0; index < bitmap.bytes.size(); ++index) {
      ASSERT_LE(bitmap.bytes[index], bitmap.bytes[index | 3]) << "it is premultiplied";
    }
    EXPECT_EQ(std::ranges::max(bitmap.bytes), 255);
  }
  Paragraph text = paragraph("❤", sans);
  EXPECT_EQ(drawn(text).at(0).bitmap->format, Bitmap::Format::coverage);
}

TEST_F(Paragraphs, FitTheWidthThatTheyMeasure) {
  std::mt19937 random = seeded(1);
  for (int round = 0; round < 200; ++round) {
    const std::string text = mixture(random, std::span(prose).first(std::size(prose) - 1), 30);
    const Format format = any_format(random);
    Paragraph made = paragraph(text, format);
    const double one_line = made.height();
    const double max = made.max_content_width();
    for (const double width : {max, (max + 0.3) - 0.3, double{static_cast<float>(max / 3) * 3}}) {
      // It is made afresh, so that no remembered width is what keeps the line whole.
      ASSERT_EQ(paragraph(text, format, width).height(), one_line) << text;
    }
    made.wrap_to(made.min_content_width());
    if (format.ellipsis || text.ends_with(' ') || text.ends_with('\t')) continue;
    for (const Fragment& each : made.fragments(0, text.size())) {
      ASSERT_LE(each.rect.right(), made.min_content_width() + 0.02) << text;
      ASSERT_GE(each.rect.x, -0.02) << text;
    }
  }
}

TEST_F(Paragraphs, AreTheSameWhateverCameBefore) {
  std::mt19937 random = seeded(2);
  Paragraph reused(fonts());
  for (int round = 0; round < 100; ++round) {
    const std::string text = mixture(random, prose, 12);
    const Format format = any_format(random);
    reused.set(text, format);
    for (int step = 0; step < 4; ++step) {
      const double width = reused.max_content_width() * static_cast<double>(random() % 5) / 2;
      reused.wrap_to(width);
      Paragraph fresh = paragraph(text, format, width);
      ASSERT_EQ(drawn(reused), drawn(fresh)) << text;
    }
  }
}

TEST_F(Paragraphs, DrawWithinTheirInkAndAlikeForAnyDamage) {
  std::mt19937 random = seeded(3);
  for (int round = 0; round < 120; ++round) {
    const std::string text = mixture(random, prose, 1 + random() % 40);
    Paragraph made = paragraph(text, any_format(random), 150);
    constexpr double scales[] = {0.5, 1, 1.5, 3};
    Target target = {.origin = {.x = static_cast<double>(random() % 100) / 7 - 5, .y = -3.5},
                     .scale = scales[random() % 4],
                     .visible = everywhere};
    std::vector<Drawn> all = drawn(made, target);

    const geometry::Rect ink = made.ink();
    for (const Drawn& glyph : all) {
      const geometry::PixelRect covered = glyph.covered();
      ASSERT_GE(covered.x, std::floor(target.origin.x + ink.x * target.scale) - 1) << text;
      ASSERT_GE(covered.y, std::floor(target.origin.y + ink.y * target.scale) - 1) << text;
      ASSERT_LE(covered.right(), std::ceil(target.origin.x + ink.right() * target.scale) + 1);
      ASSERT_LE(covered.bottom(), std::ceil(target.origin.y + ink.bottom() * target.scale) + 1);
    }

    target.visible = {static_cast<int>(random() % 150), static_cast<int>(random() % 100), 30, 9};
    std::erase_if(all, [&](const Drawn& each) { return !each.covered().touches(target.visible); });
    ASSERT_EQ(drawn(made, target), all) << text;
  }
}

TEST_F(Paragraphs, CoverEveryByteOfAnyRubbishOnce) {
  std::mt19937 random = seeded(4);
  for (int round = 0; round < 300; ++round) {
    const std::string text = mixture(random, rubbish, random() % 20);
    Format format = any_format(random);
    format.ellipsis = false;
    const Span spans[] = {{.end = random() % 40, .style = any_format(random).style},
                          {.end = random() % 80, .style = any_format(random).style}};
    const Paragraph made = paragraph(text, format, static_cast<double>(random() % 100), spans);
    const auto width_of = [&](std::size_t begin, std::size_t end) {
      double width = 0;
      for (const Fragment& each : made.fragments(begin, end)) width += each.rect.width;
      return width;
    };
    const std::size_t middle = random() % (text.size() + 1);
    ASSERT_NEAR(width_of(0, middle) + width_of(middle, 1000), width_of(0, text.size()), 0.001);
    ASSERT_TRUE(std::isfinite(made.height() + made.ink().width));
  }
}

TEST_F(Paragraphs, ClampAbsurdNumbers) {
  constexpr float infinite = std::numeric_limits<float>::infinity();
  const double largest = paragraph("a", {.style = {.font = {.size = Font::max_size}}}).height();
  for (const float absurd : {-1.0F, 0.0F, 1e-30F, 1e30F, infinite, std::nanf("")}) {
    Paragraph made = paragraph("a\tb 😀", {.style = {.font = {.size = absurd}}}, absurd);
    EXPECT_EQ(made.height() >= largest, absurd > 1);
    EXPECT_TRUE(std::isfinite(made.max_content_width() + made.ink().width + made.height()));
    EXPECT_TRUE(std::isfinite(paragraph("a", {.style = {.line_height = absurd}}).height()));
    made = paragraph("a", sans);
    EXPECT_THAT(drawn(made, {.scale = absurd, .visible = everywhere}), testing::IsEmpty());
  }
}

TEST_F(Paragraphs, LeaveOutTextPastTheLimit) {
  Flow made = flow(std::string(max_text_size + 1, 'a'), sans);
  EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(testing::StartsWith("text-too-long: ")));
}

TEST_F(Paragraphs, ChangeALabelWithoutAllocating) {
  Paragraph label(fonts());
  std::vector<Glyph> glyphs;
  const auto show = [&](std::string_view text) {
    label.set(text, sans);
    label.wrap_to(label.max_content_width());
    glyphs.clear();
    label.add_glyphs({.visible = everywhere}, glyphs);
  };
  const auto allocations_to_show = [&](std::string_view text) {
    const std::uint64_t before = meter.allocations;
    const auto metering = metered(Metering::app);
    show(text);
    return meter.allocations - before;
  };
  EXPECT_GT(allocations_to_show("Item 17: 1122"), 0);
  show("Item 17: 2211");
  EXPECT_EQ(allocations_to_show("Item 17: 1212"), 0);
}

}  // namespace
}  // namespace weft::text
