#pragma once

#include <cstdint>
#include <memory>

namespace weft::text {

struct Engine;

/// One of the app's own is its `style::family_code`.
enum class Family : std::uint32_t { sans, serif, monospace };

struct Font {
  /// A larger size is taken as this.
  static constexpr float max_size = 1024;

  Family family = Family::sans;
  bool italic = false;
  std::uint16_t weight = 400;
  float size = 16;

  friend constexpr bool operator==(const Font&, const Font&) = default;
};

/// In CSS pixels. Offsets run down from the baseline to the top of a stroke.
struct FontMetrics {
  double ascent = 0;
  double descent = 0;
  double normal_line_height = 0;
  double average_width = 0;  ///< what a browser sizes a text field by
  double max_width = 0;
  double underline_offset = 0;
  double strike_offset = 0;
  double line_thickness = 0;

  /// The content width that a browser gives an `<input>`.
  double field_width(int columns = 20) const;
  /// The same for a `<textarea>`, without a scroll bar.
  double area_width(int columns = 20) const;
};

/// Lets every `Fonts` find the families among the program's assets, which are otherwise shown in
/// `sans`. It reads nothing yet. A program that never calls it does not link that code.
void use_app_fonts();

/// The system's fonts, with caches of shaped words and drawn glyphs. It is for one thread, and
/// outlives the paragraphs that use it.
class Fonts {
 public:
  Fonts();
  ~Fonts();

  const FontMetrics& metrics(const Font& font);

  /// Empties any cache that has outgrown its limit. Bitmaps and metrics last until this is called.
  /// Returns whether it freed the bitmaps.
  bool trim();

 private:
  friend class Flow;
  friend class Paragraph;

  std::unique_ptr<Engine> engine_;
};

}  // namespace weft::text
