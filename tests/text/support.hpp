#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <ostream>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/text/flow.hpp>
#include <weft/text/paragraph.hpp>

namespace weft::text {

inline void PrintTo(const Caret& caret, std::ostream* out) {
  *out << caret.offset << (caret.upstream ? " upstream" : "");
}

inline constexpr geometry::PixelRect everywhere = {-(1 << 29), -(1 << 29), 1 << 30, 1 << 30};

inline constexpr double line_height = 20;
inline constexpr Format mono = {
    .style = {.font = {.family = Family::monospace}, .line_height = line_height}};
inline constexpr Format sans = {.style = {.line_height = line_height}};
/// The advance of every character of DejaVu Sans Mono at 16 pixels.
inline constexpr double column = 1233.0 / 2048 * 16;

constexpr Format wrapping(Format format, Wrap wrap) {
  format.wrap = wrap;
  return format;
}

constexpr Format from_right(Format format) {
  format.right_to_left = true;
  return format;
}

/// A glyph in a form that can be compared.
struct Drawn {
  const Bitmap* bitmap;
  int x;
  int y;

  geometry::PixelRect covered() const {
    return {x + bitmap->left, y + bitmap->top, bitmap->width, bitmap->height};
  }
  friend bool operator==(const Drawn&, const Drawn&) = default;
};

std::vector<Drawn> drawn(auto& text, const Target& target = {.visible = everywhere}) {
  std::vector<Glyph> glyphs;
  text.add_glyphs(target, glyphs);
  std::vector<Drawn> all;
  all.reserve(glyphs.size());
  for (const Glyph& glyph : glyphs) all.push_back({glyph.bitmap, glyph.x, glyph.y});
  return all;
}

inline std::mt19937 seeded(unsigned seed) { return std::mt19937(seed); }

inline std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

inline std::string mixture(std::mt19937& random, std::span<const std::string_view> parts,
                           std::size_t count) {
  std::string text;
  while (count-- > 0) text += parts[random() % parts.size()];
  return text;
}

inline constexpr std::string_view prose[] = {
    " ",          " ",  " ",           " ",    "office", "AVA",     "To",           "a",
    "well-known", "(",  ")",           "4821", "naïve",  "e\u0301", "שלום",         "سلام",
    "да",         "😀", "👩‍💻", "漢字", "\t",     ",",       "hy\u00ADphen", "\n"};

inline constexpr std::string_view rubbish[] = {{"\0", 1},
                                               "\x01",
                                               "\x7F",
                                               "\x80",
                                               "\xC3",
                                               "\xE2\x82",
                                               "\xED\xA0\x80",
                                               "\xF0\x9F",
                                               "\xFF",
                                               "\r",
                                               "\n",
                                               " ",
                                               "\t",
                                               "a",
                                               "f",
                                               "א",
                                               "ل",
                                               "ا",
                                               "\u0301",
                                               "\u200D",
                                               "\uFE0F",
                                               "\u2029",
                                               "\u00AD",
                                               "🇫",
                                               "😀",
                                               "(",
                                               ")",
                                               "1",
                                               "\xE2\x80\xAE",
                                               "\xE2\x81\xA7",
                                               "\xE2\x80\xAC",
                                               "\xE2\x81\xA9"};

/// Fails the test if it warns without the test looking.
class TextTest : public testing::Test, WarningSink {
 public:
  TextTest() { fonts(); }
  ~TextTest() override { EXPECT_EQ(warnings, std::vector<std::string>{}); }

 protected:
  /// Opening fonts is the slow part of a test, so most share these.
  static Fonts& fonts() {
    static Fonts shared;
    return shared;
  }

  static Paragraph paragraph(std::string_view text, const Format& format, double width = 1e6,
                             std::span<const Span> spans = {}) {
    Paragraph made(fonts());
    made.set(text, format, spans);
    made.wrap_to(width);
    return made;
  }

  static Flow flow(std::string_view text, const Format& format, double width = 1000) {
    Flow made(fonts());
    made.set(text, format);
    made.wrap_to(width);
    return made;
  }

  std::vector<std::string> warnings;

 private:
  void receive(const Diagnostic& warning) noexcept override {
    warnings.emplace_back(warning.text());
  }
};

}  // namespace weft::text
