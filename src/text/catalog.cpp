#include "catalog.hpp"

#include <pango/pango.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include <algorithm>
#include <new>
#include <string_view>
#include <utility>

#include <weft/base/error.hpp>

#include "piece.hpp"

namespace weft::text {
namespace {

using Codes = std::span<const std::uint32_t>;

constexpr std::size_t max_remembered_fallbacks = 1 << 15;

struct FamilyNames {
  const char* preferred;
  const char* generic;
};

/// What Chromium asks for, in the order of `Family`.
constexpr FamilyNames family_names[] = {
    {"sans-serif", "sans-serif"}, {"Times New Roman", "serif"}, {"monospace", "monospace"}};

/// As Chromium picks faces: a weight counts as the hundred below it, but all above 500 are bold.
int weight_in_hundreds(int weight) {
  return weight > 500 ? std::clamp(weight / 100, 6, 9) : std::max(weight / 100, 1);
}

/// Systems also have Type 1, bitmap and web fonts, which HarfBuzz cannot read.
bool is_opentype(const FcPattern& font, std::string_view path) {
  FcChar8* name = nullptr;
  if (FcPatternGetString(&font, FC_FONTFORMAT, 0, &name) != FcResultMatch) return false;
  const std::string_view format = reinterpret_cast<const char*>(name);
  return (format == "TrueType" || format == "CFF") && !path.ends_with(".woff") &&
         !path.ends_with(".woff2");
}

/// Joiners, selectors and tags steer shaping, and need no glyph.
bool needs_glyph(std::uint32_t code) {
  const bool selector = (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0000 && code < 0xE1000);
  return !selector && !g_unichar_iscntrl(code) && !pango_is_zero_width(code);
}

bool covers(const Face& face, Codes codes) {
  return std::ranges::all_of(
      codes, [&](std::uint32_t code) { return face.glyph_for(code) != 0 || !needs_glyph(code); });
}

bool covers(const FcPattern& font, Codes codes) {
  FcCharSet* set = nullptr;
  if (FcPatternGetCharSet(&font, FC_CHARSET, 0, &set) != FcResultMatch) return false;
  return std::ranges::all_of(
      codes, [&](std::uint32_t code) { return FcCharSetHasChar(set, code) || !needs_glyph(code); });
}

bool is_emoji(Codes grapheme) {
  if (std::ranges::contains(grapheme, 0xFE0EU)) return false;
  return std::ranges::any_of(grapheme, [](std::uint32_t code) {
    const bool symbol = (code >= 0x231A && code <= 0x2B55) || (code >= 0x1F000 && code < 0x20000);
    const bool flag = code >= 0x1F1E6 && code <= 0x1F1FF;
    // Unicode makes just those symbols wide that are emoji by default.
    return code == 0xFE0F || flag || (symbol && g_unichar_iswide(code));
  });
}

/// The one that the whole process shares, so that it is read once.
FcConfig* system_config() {
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler fontconfig_leaks_a_pattern_as_it_parses;
#endif
  return FcConfigReference(nullptr);
}

}  // namespace

Catalog::Catalog() : config_(system_config()) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library);
  faces_.push_back(std::make_unique<Face>());
}

Typeface& Catalog::typeface(const Font& font) {
  const bool is_apps = font.family > Family::monospace;
  if (is_apps && AppFonts::open != nullptr) {
    if (!app_fonts_) app_fonts_ = AppFonts::open(*this);
    return app_fonts_->typeface(font);
  }
  const auto family = static_cast<std::size_t>(is_apps ? Family::sans : font.family);
  const int hundreds = weight_in_hundreds(font.weight);
  const std::size_t id = (family * weights + hundreds - 1) * 2 + font.italic;
  Typeface& typeface = typefaces_[id];
  if (typeface.primary == nullptr) {
    const auto [preferred, generic] = family_names[family];
    typeface.id = id;
    typeface.request = request_for(preferred, generic, hundreds * 100, font.italic);
    typeface.primary = &choose_primary(typeface);
  }
  return typeface;
}

Face& Catalog::face_for(Typeface& typeface, Codes grapheme) {
  if (is_emoji(grapheme)) {
    Face* face = emoji_face();
    if (face != nullptr && covers(*face, grapheme.first(1))) return *face;
  }
  if (covers(*typeface.primary, grapheme)) return *typeface.primary;

  Face* base = face_with(typeface, grapheme.front());
  if (base == nullptr) return *typeface.primary;
  const auto exists = [&](std::uint32_t code) { return face_with(typeface, code) != nullptr; };
  if (covers(*base, grapheme) || !std::ranges::all_of(grapheme, exists)) return *base;
  Face* whole = fallback(typeface, grapheme);
  return whole != nullptr ? *whole : *base;
}

Face* Catalog::face_with(Typeface& typeface, std::uint32_t code) {
  if (covers(*typeface.primary, {&code, 1})) return typeface.primary;
  if (typeface.found.size() > max_remembered_fallbacks) typeface.found.clear();
  const auto [place, is_new] = typeface.found.try_emplace(code);
  if (is_new) place->second = fallback(typeface, {&code, 1});
  return place->second;
}

Owned<FcPattern, FcPatternDestroy> Catalog::request_for(const char* preferred, const char* generic,
                                                        int weight, bool italic) {
  Owned<FcPattern, FcPatternDestroy> request(FcPatternBuild(
      nullptr, FC_FAMILY, FcTypeString, preferred, FC_FAMILY, FcTypeString, generic,  //
      FC_WEIGHT, FcTypeInteger, FcWeightFromOpenType(weight),                         //
      FC_SLANT, FcTypeInteger, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN, nullptr));
  FcConfigSubstitute(config_.get(), request.get(), FcMatchPattern);
  FcDefaultSubstitute(request.get());
  return request;
}

Face& Catalog::choose_primary(Typeface& typeface) {
  FcResult result;
  const Owned<FcPattern, FcPatternDestroy> best(
      FcFontMatch(config_.get(), typeface.request.get(), &result));
  if (Face* face = best ? open(*best) : nullptr) return *face;
  if (Face* face = fallback(typeface, {})) return *face;
  if (!std::exchange(reported_no_fonts_, true)) {
    warn(
        {"no-fonts: fontconfig finds no usable font, so text is left blank; install one, such as "
         "fonts-dejavu-core"});
  }
  return *faces_.front();
}

Face* Catalog::emoji_face() {
  if (emoji_.primary == nullptr) {
    emoji_.request = request_for("emoji", "Noto Color Emoji", 400, false);
    emoji_.primary = &choose_primary(emoji_);
  }
  return emoji_.primary->has_color() ? emoji_.primary : nullptr;
}

Face* Catalog::fallback(Typeface& typeface, Codes codes) {
  if (!typeface.fallbacks) {
    FcResult result;
    // Untrimmed, since a font that adds no character may stand in for a broken one.
    typeface.fallbacks.reset(
        FcFontSort(config_.get(), typeface.request.get(), FcFalse, nullptr, &result));
    if (!typeface.fallbacks) typeface.fallbacks.reset(FcFontSetCreate());
  }
  for (const FcPattern* font : std::span(typeface.fallbacks->fonts, typeface.fallbacks->nfont)) {
    if (Face* face = covers(*font, codes) ? open(*font) : nullptr) return face;
  }
  return nullptr;
}

Face* Catalog::open(const FcPattern& font) {
  FcChar8* file = nullptr;
  int index = 0;
  if (FcPatternGetString(&font, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
  FcPatternGetInteger(&font, FC_INDEX, 0, &index);
  const auto* path = reinterpret_cast<const char*>(file);
  if (!is_opentype(font, path)) return nullptr;

  const auto [place, is_new] = faces_by_place_.try_emplace(std::to_string(index) + ' ' + path);
  if (is_new) place->second = add_face(FontFile(hb_blob_create_from_file(path)), index, path);
  return place->second;
}

Face* Catalog::add_face(const FontFile& file, int index, const char* path) {
  if (faces_.size() >= Piece::face_limit) return nullptr;
  if (auto face = Face::open(library_.get(), file, index, faces_.size())) {
    return faces_.emplace_back(std::move(face)).get();
  }
  warn({"bad-font: ", path, " cannot be read as an OpenType font, so it is passed over"});
  return nullptr;
}

}  // namespace weft::text
