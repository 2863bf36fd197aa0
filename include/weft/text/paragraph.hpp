#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <weft/base/bitmap.hpp>
#include <weft/base/geometry.hpp>
#include <weft/text/font.hpp>

namespace weft::text {

class Lines;

/// Text past this many bytes is left out, with a warning.
inline constexpr std::size_t max_text_size = std::size_t{1} << 26;

struct TextStyle {
  Font font;
  float line_height = 0;  ///< in pixels, or zero for the font's own

  friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

/// The text from the last span's end up to the byte `end`.
struct Span {
  std::size_t end = 0;
  TextStyle style;
  /// Room that stays with its first and last character, like an inline box's padding.
  float space_before = 0;
  float space_after = 0;
};

enum class Align : std::uint8_t { start, center, end };
enum class Wrap : std::uint8_t { none, words, anywhere };

struct Format {
  TextStyle style;  ///< the least height of each line, and the style of text that no span covers
  Align align = Align::start;
  Wrap wrap = Wrap::words;
  bool right_to_left = false;
  bool ellipsis = false;

  friend constexpr bool operator==(const Format&, const Format&) = default;
};

/// Where text is drawn: `origin` is its top left corner in device pixels.
struct Target {
  geometry::Point origin;
  double scale = 1;
  geometry::PixelRect visible;  ///< glyphs that do not touch this may be left out
};

struct Glyph {
  const Bitmap* bitmap = nullptr;
  int x = 0;  ///< of its origin, in device pixels
  int y = 0;
  std::uint32_t span = 0;  ///< its index, or the number of spans if none covers it
};

/// The part of a range of text that is on one line and runs one way.
struct Fragment {
  geometry::Rect rect;  ///< as high as the line
  double baseline = 0;
};

/// Text in lines. Each "\n" ends one, and white space is kept: a caller that wants it collapsed
/// does that first. Spaces hang past the end of a line that wraps.
class Paragraph {
 public:
  explicit Paragraph(Fonts& fonts);
  Paragraph(Paragraph&&) noexcept;
  Paragraph& operator=(Paragraph&&) noexcept;
  ~Paragraph();

  /// It keeps no reference to its arguments.
  void set(std::string_view text, const Format& format, std::span<const Span> spans = {});

  double min_content_width();
  double max_content_width();

  /// Breaks it into lines. All that follows is about those lines.
  void wrap_to(double width);

  /// As in CSS, empty text has no line, and neither has the nothing after a last "\n".
  double height() const;
  double first_baseline() const;
  /// Holds every pixel that `add_glyphs` can touch, at any scale, once rounded out by one pixel.
  geometry::Rect ink() const;

  void add_glyphs(const Target& target, std::vector<Glyph>& glyphs);
  /// They leave out a span's space at either end of the range.
  std::vector<Fragment> fragments(std::size_t begin, std::size_t end) const;
  /// The nearest place between two graphemes. Above the text that is its start, and below its end.
  std::size_t offset_at(geometry::Point point) const;

 private:
  std::unique_ptr<Lines> lines_;
};

}  // namespace weft::text
