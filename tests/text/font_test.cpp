#include <fontconfig/fontconfig.h>
#include <gmock/gmock.h>
#include <hb.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <numeric>
#include <utility>

#include "support.hpp"

namespace weft::text {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::StartsWith;

using Words = std::vector<std::uint16_t>;

[[maybe_unused]] const int fonts_are_pinned = setenv("FONTCONFIG_FILE", WEFT_TEST_FONTS, 1);

/// A GSUB or GPOS table that has one rule for all scripts.
Words table_with_rule(std::uint16_t type, const Words& subtable) {
  const Words header = {1, 0, 10, 30, 44};
  const Words default_script = {1, 0x4446, 0x4C54, 8, 4, 0, 0, 0xFFFF, 1, 0};
  const Words kern_feature = {1, 0x6B65, 0x726E, 8, 0, 1, 0};
  const Words lookup = {1, 4, type, 0, 1, 8};
  Words table;
  for (const Words& part : {header, default_script, kern_feature, lookup, subtable}) {
    table.append_range(part);
  }
  return table;
}

fs::path file_of(const char* name) {
  FcPattern* request = FcNameParse(reinterpret_cast<const FcChar8*>(name));
  FcConfigSubstitute(nullptr, request, FcMatchPattern);
  FcDefaultSubstitute(request);
  FcResult result;
  FcPattern* match = FcFontMatch(nullptr, request, &result);
  FcChar8* file = nullptr;
  FcPatternGetString(match, FC_FILE, 0, &file);
  fs::path path = reinterpret_cast<const char*>(file);
  FcPatternDestroy(match);
  FcPatternDestroy(request);
  return path;
}

/// HarfBuzz, given a whole text at once.
class Reference {
 public:
  explicit Reference(const fs::path& file)
      : blob_(hb_blob_create_from_file(file.c_str())),
        face_(hb_face_create(blob_, 0)),
        font_(hb_font_create(face_)) {}
  Reference(const Reference&) = delete;
  ~Reference() {
    hb_font_destroy(font_);
    hb_face_destroy(face_);
    hb_blob_destroy(blob_);
  }

  std::uint16_t glyph(char character) const {
    hb_codepoint_t id = 0;
    hb_font_get_nominal_glyph(font_, character, &id);
    return id;
  }

  /// The width of each cluster at 16 pixels, by its offset.
  std::map<std::size_t, double> clusters(std::string_view text, hb_script_t script) const {
    hb_buffer_t* buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text.data(), text.size(), 0, -1);
    hb_buffer_set_script(buffer, script);
    hb_buffer_set_direction(buffer, hb_script_get_horizontal_direction(script));
    hb_shape(font_, buffer, nullptr, 0);
    std::map<std::size_t, double> widths;
    for (unsigned index = 0; index < hb_buffer_get_length(buffer); ++index) {
      const double advance = hb_buffer_get_glyph_positions(buffer, nullptr)[index].x_advance;
      widths[hb_buffer_get_glyph_infos(buffer, nullptr)[index].cluster] +=
          advance * 16 / hb_face_get_upem(face_);
    }
    hb_buffer_destroy(buffer);
    return widths;
  }

  /// Writes this font's plain glyphs with these tables.
  void write_with(const fs::path& file, const std::map<std::string, Words>& tables) const {
    hb_face_t* builder = hb_face_builder_create();
    const auto add = [&](hb_tag_t tag, hb_blob_t* blob) {
      hb_face_builder_add_table(builder, tag, blob);
      hb_blob_destroy(blob);
    };
    for (const char* name :
         {"OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name"}) {
      const hb_tag_t tag = hb_tag_from_string(name, -1);
      add(tag, hb_face_reference_table(face_, tag));
    }
    for (const auto& [name, words] : tables) {
      std::string bytes;
      for (const std::uint16_t word : words) {
        bytes += {static_cast<char>(word >> 8), static_cast<char>(word)};
      }
      add(hb_tag_from_string(name.c_str(), -1),
          hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
    }
    hb_blob_t* whole = hb_face_reference_blob(builder);
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(whole, &size);
    std::ofstream(file, std::ios::binary).write(bytes, size);
    hb_blob_destroy(whole);
    hb_face_destroy(builder);
  }

 private:
  hb_blob_t* blob_;
  hb_face_t* face_;
  hb_font_t* font_;
};

void expect_as_harfbuzz(Fonts& fonts, const Reference& reference, std::string_view text,
                        hb_script_t script = HB_SCRIPT_LATIN, const Font& font = {}) {
  Paragraph made(fonts);
  made.set(text, {.style = {.font = font},
                  .right_to_left = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL});
  made.wrap_to(made.min_content_width() + made.max_content_width());
  const std::map<std::size_t, double> clusters = reference.clusters(text, script);
  double total = 0;
  for (const auto& [offset, width] : clusters) total += width;
  ASSERT_NEAR(made.max_content_width(), total, 0.05) << text.substr(0, 100);
  if (text.size() > 1000) return;

  for (const auto& [offset, width] : clusters) {
    const auto next = clusters.upper_bound(offset);
    const std::size_t end = next == clusters.end() ? text.size() : next->first;
    ASSERT_NEAR(made.fragments(offset, end).at(0).rect.width, width, 0.001) << text << offset;
  }
}

using Shaping = TextTest;

TEST_F(Shaping, EqualsHarfBuzzForAscii) {
  std::mt19937 random = seeded(8);
  const std::pair<const char*, Font> faces[] = {
      {"sans\\-serif", {}},
      {"sans\\-serif:bold", {.weight = 700}},
      {"Times New Roman,serif:italic", {.family = Family::serif, .italic = true}},
      {"monospace", {.family = Family::monospace}}};
  for (const auto& [name, font] : faces) {
    const Reference reference(file_of(name));
    // The usual face gets every pair, and the others a sample.
    for (int code = ' '; code <= '~'; code += font == Font{} ? 1 : 6) {
      const auto first = static_cast<char>(code);
      std::string pairs;
      for (char second = ' '; second <= '~'; ++second) {
        pairs += {first, second};
        if (random() % 2 == 0) pairs += random() % 2 ? ' ' : static_cast<char>(' ' + random() % 95);
      }
      expect_as_harfbuzz(fonts(), reference, pairs, HB_SCRIPT_LATIN, font);
    }
  }
}

TEST_F(Shaping, EqualsHarfBuzzForOtherScriptsAndAcrossWindows) {
  constexpr std::string_view latin[] = {" ", "AV", "f", "i", "é", "e\u0301", "T", "o", "."};
  constexpr std::string_view cyrillic[] = {" ", "Га", "У", "д", ".", "й"};
  constexpr std::string_view arabic[] = {" ", "س", "ل", "ا", "م", "بَ"};
  const std::pair<hb_script_t, std::span<const std::string_view>> scripts[] = {
      {HB_SCRIPT_LATIN, latin}, {HB_SCRIPT_CYRILLIC, cyrillic}, {HB_SCRIPT_ARABIC, arabic}};
  const Reference reference(file_of("sans\\-serif"));
  std::mt19937 random = seeded(9);
  for (const auto& [script, parts] : scripts) {
    const std::string letter(parts[1]);
    for (int round = 0; round < 30; ++round) {
      expect_as_harfbuzz(fonts(), reference, letter + mixture(random, parts, 30), script);
    }
    expect_as_harfbuzz(fonts(), reference, mixture(random, parts, 10'000), script);
    expect_as_harfbuzz(fonts(), reference, mixture(random, parts.subspan(1), 10'000), script);
  }
}

TEST_F(Shaping, DropsBitmapsOnlyOnceThereAreTooMany) {
  Fonts own;
  Paragraph text(own);
  std::size_t bytes = 0;
  for (float size = Font::max_size; !own.trim(); --size) {
    ASSERT_LT(bytes, 64 << 20);
    text.set("WM", {.style = {.font = {.size = size}}});
    for (const Drawn& glyph : drawn(text)) bytes += glyph.bitmap->bytes.size();
  }
  EXPECT_GT(bytes, 8 << 20);
  EXPECT_EQ(drawn(text).size(), 2);
}

/// Has fontconfig see only the fonts that the test puts in `folder`.
class OwnFonts : public TextTest {
 public:
  OwnFonts() {
    std::string name = fs::temp_directory_path() / "weft-fonts-XXXXXX";
    root_ = mkdtemp(name.data());
    folder = root_ / "fonts";
    fs::create_directory(folder);
  }
  ~OwnFonts() override {
    FcConfigSetCurrent(usual_);
    FcConfigDestroy(usual_);
    fs::remove_all(root_);
  }

 protected:
  void install() {
    const fs::path file = root_ / "fonts.conf";
    std::ofstream(file) << "<fontconfig><dir>" << folder.native() << "</dir><cachedir>"
                        << (root_ / "cache").native() << "</cachedir></fontconfig>";
    setenv("FONTCONFIG_FILE", file.c_str(), 1);
    FcInitReinitialize();
    setenv("FONTCONFIG_FILE", WEFT_TEST_FONTS, 1);
  }

  /// With a font that has this one rule, which must change the width of `example`.
  void expect_rule_is_followed(const char* table, std::uint16_t type, const Words& subtable,
                               std::string_view example) {
    original.write_with(folder / "rule.ttf", {{table, table_with_rule(type, subtable)}});
    install();
    const Reference reference(folder / "rule.ttf");
    ASSERT_NE(reference.clusters(example, HB_SCRIPT_LATIN),
              original.clusters(example, HB_SCRIPT_LATIN));
    Fonts own;
    constexpr std::string_view parts[] = {" ", "1", "2", "1 2", "é"};
    std::mt19937 random = seeded(10);
    for (int round = 0; round < 50; ++round) {
      expect_as_harfbuzz(own, reference, mixture(random, parts, 12));
    }
  }

  fs::path folder;
  const fs::path regular = file_of("DejaVu Sans");
  const Reference original{regular};
  const std::uint16_t space = original.glyph(' ');
  const std::uint16_t one = original.glyph('1');
  const std::uint16_t two = original.glyph('2');

 private:
  fs::path root_;
  FcConfig* usual_ = FcConfigReference(nullptr);
};

// Each subtable ends with the list of glyphs that its rule starts at.

TEST_F(OwnFonts, KernOnBothSidesOfASpace) {
  const Words pairs = {1, 26, 4, 0, 2, 14, 20, 1, two, 300, 1, space, 500, 1, 2, space, one};
  expect_rule_is_followed("GPOS", 2, pairs, "1 2");
}

TEST_F(OwnFonts, SkipTheSecondOfAPairThatHasTwoValues) {
  expect_rule_is_followed("GPOS", 2, {1, 20, 4, 4, 1, 12, 1, one, 300, 0, 1, 1, one}, "111");
}

TEST_F(OwnFonts, FormALigatureAcrossASpace) {
  const Words ligature = {1, 20, 1, 8, 1, 4, original.glyph('@'), 3, space, two, 1, 1, one};
  expect_rule_is_followed("GSUB", 4, ligature, "1 2");
}

TEST_F(OwnFonts, DrawColoredLayers) {
  const Words one_is_drawn_as_two = {0, 1, 0, 14, 0, 20, 1, one, 0, 1, two, 0};
  const Words only_red = {0, 1, 1, 1, 0, 14, 0, 0x0000, 0xFFFF};
  original.write_with(folder / "red.ttf", {{"COLR", one_is_drawn_as_two}, {"CPAL", only_red}});
  install();
  Fonts own;
  Paragraph text(own);
  text.set("1", {.style = {.font = {.size = 40}}});
  const Bitmap& bitmap = *drawn(text).at(0).bitmap;
  ASSERT_EQ(bitmap.format, Bitmap::Format::color);
  const std::uint8_t opaque_red[] = {0, 0, 255, 255};
  EXPECT_FALSE(std::ranges::search(bitmap.bytes, opaque_red).empty());
}

TEST_F(OwnFonts, FakeBoldAndItalicWithoutChangingWidths) {
  fs::copy(regular, folder);
  install();
  Fonts own;
  Paragraph text(own);
  const auto letter = [&](const Font& font) {
    text.set("l", {.style = {.font = font}});
    const Drawn glyph = drawn(text).at(0);
    EXPECT_GE(glyph.covered().x, text.ink().x - 2);
    EXPECT_LE(glyph.covered().right(), text.ink().right() + 2);
    EXPECT_NEAR(text.max_content_width(), 100 * 569.0 / 2048, 0.02);
    return *glyph.bitmap;
  };
  const auto darkness = [](const Bitmap& bitmap) {
    return std::accumulate(bitmap.bytes.begin(), bitmap.bytes.end(), 0.0);
  };
  const Bitmap plain = letter({.size = 100});
  EXPECT_GT(darkness(letter({.weight = 600, .size = 100})), 1.2 * darkness(plain));
  EXPECT_GT(letter({.italic = true, .size = 100}).width, 2 * plain.width);
}

TEST_F(OwnFonts, AreReportedOnceWhenThereAreNone) {
  install();
  Fonts own;
  Flow text(own);
  text.set("ab 😀 שלום", {.style = {.font = {.weight = 700}}});
  EXPECT_THAT(drawn(text), testing::IsEmpty());
  EXPECT_EQ(text.rect_of({2}).x, 16);
  EXPECT_EQ(text.size().height, own.metrics({}).normal_line_height);
  EXPECT_GT(text.size().height, 16);
  EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(StartsWith("no-fonts: ")));
}

TEST_F(OwnFonts, ArePassedOverWhenBroken) {
  fs::copy(regular, folder / "broken.ttf");
  fs::copy(regular, folder / "web.woff");
  fs::copy(file_of("DejaVu Sans:bold"), folder);
  install();
  for (const char* name : {"broken.ttf", "web.woff"}) fs::resize_file(folder / name, 100);
  Fonts own;
  Paragraph text(own);
  for (const Family family : {Family::sans, Family::serif}) {
    text.set("ab", {.style = {.font = {.family = family}}});
    EXPECT_EQ(drawn(text).size(), 2);
  }
  EXPECT_THAT(std::exchange(warnings, {}),
              ElementsAre(StartsWith("bad-font: " + (folder / "broken.ttf").native())));
}

}  // namespace
}  // namespace weft::text
