#pragma once

#include <fontconfig/fontconfig.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/base/owned.hpp>
#include <weft/text/font.hpp>

#include "face.hpp"

namespace weft::text {

/// The faces that serve one family, weight and slant.
struct Typeface {
  std::uint32_t id = 0;
  Face* primary = nullptr;
  Owned<FcPattern, FcPatternDestroy> request;
  /// Sorting them is slow, so it waits until the primary face lacks a character.
  Owned<FcFontSet, FcFontSetDestroy> fallbacks;
  std::unordered_map<std::uint32_t, Face*> found;  ///< the fallback for a character, or null
};

class Catalog;

/// The families that an app brings with it.
class AppFonts {
 public:
  /// Null until `use_app_fonts`.
  static inline constinit std::unique_ptr<AppFonts> (*open)(Catalog& catalog) = nullptr;

  virtual ~AppFonts() = default;
  virtual Typeface& typeface(const Font& font) = 0;
};

/// Finds the system's fonts, and opens each once.
class Catalog {
 public:
  static constexpr std::size_t weights = 9;
  static constexpr std::size_t system_typefaces = 3 * weights * 2;

  Catalog();

  Typeface& typeface(const Font& font);
  Face& face(std::uint16_t id) { return *faces_[id]; }

  /// The face that shows this grapheme best.
  Face& face_for(Typeface& typeface, std::span<const std::uint32_t> grapheme);

  /// Null, with a warning that names `path`, if the file has no such font.
  Face* add_face(const FontFile& file, int index, const char* path);

 private:
  Owned<FcPattern, FcPatternDestroy> request_for(const char* preferred, const char* generic,
                                                 int weight, bool italic);
  Face& choose_primary(Typeface& typeface);
  Face* emoji_face();
  Face* face_with(Typeface& typeface, std::uint32_t code);
  Face* fallback(Typeface& typeface, std::span<const std::uint32_t> codes);
  /// Null if it is broken, or of another format.
  Face* open(const FcPattern& font);

  Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
  Owned<FcConfig, FcConfigDestroy> config_;
  std::vector<std::unique_ptr<Face>> faces_;
  std::unordered_map<std::string, Face*> faces_by_place_;
  std::array<Typeface, system_typefaces> typefaces_;
  std::unique_ptr<AppFonts> app_fonts_;
  Typeface emoji_;
  bool reported_no_fonts_ = false;
};

}  // namespace weft::text
