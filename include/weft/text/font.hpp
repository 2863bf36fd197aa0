#pragma once

#include <cstdint>
#include <memory>

namespace weft::text {

enum class Family : std::uint8_t { sans, serif, monospace };

struct Font {
  Family family = Family::sans;
  bool italic = false;
  std::uint16_t weight = 400;
  float size = 16;

  friend constexpr bool operator==(const Font&, const Font&) = default;
};

/// In CSS pixels. Offsets run down from the baseline.
struct FontMetrics {
  double ascent = 0;
  double descent = 0;
  double normal_line_height = 0;
  double average_width = 0;  ///< what a browser sizes a text field by
  double underline_offset = 0;
  double strike_offset = 0;
  double line_thickness = 0;
};

/// The system's fonts, with caches of shaped words and drawn glyphs. It is for one thread, and
/// outlives the paragraphs that use it.
class Fonts {
 public:
  Fonts();
  ~Fonts();

  const FontMetrics& metrics(const Font& font);

  /// Empties any cache that has outgrown its limit. Bitmaps last until this is called.
  void trim();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace weft::text
