#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include <weft/text/paragraph.hpp>

namespace weft::text {

/// A place between two graphemes. Where a line wraps or the direction turns, one offset is shown
/// in two places: `upstream` picks the one beside the text before it.
struct Caret {
  std::size_t offset = 0;
  bool upstream = false;

  friend constexpr bool operator==(Caret, Caret) = default;
};

class Blocks;

/// The text of a field, in one style and of any length. A paragraph is shaped when it is first
/// asked about, and until then its height is a guess.
class Flow {
 public:
  explicit Flow(Fonts& fonts);
  Flow(Flow&&) noexcept;
  Flow& operator=(Flow&&) noexcept;
  ~Flow();

  /// Keeps the paragraphs that have not changed.
  void set(std::string_view text, const Format& format);
  void wrap_to(double width);

  /// Shapes what shows in a view of this height, scrolled to `top`. Returns the offset that keeps
  /// the same line at the view's top, now that those guesses are gone.
  double settle(double top, double height);

  /// The width is that of the widest line shaped.
  geometry::Size size() const;
  double first_baseline();

  /// A band that holds all that may look different since the last call: the paragraphs that were
  /// edited or shaped, and all below if they have moved. It is far wider than any view.
  geometry::Rect take_changed();

  void add_glyphs(const Target& target, std::vector<Glyph>& glyphs);
  /// Only those that touch `visible`.
  std::vector<Fragment> fragments(std::size_t begin, std::size_t end,
                                  const geometry::Rect& visible);

  Caret caret_at(geometry::Point point);
  /// As high as its line, and of no width.
  geometry::Rect rect_of(Caret caret);
  /// One grapheme to the left or right as it is shown, going on to the next line at an end.
  Caret beside(Caret caret, bool left);
  /// The start or end of the caret's line as it is wrapped.
  Caret line_edge(Caret caret, bool end);

 private:
  std::unique_ptr<Blocks> blocks_;
};

}  // namespace weft::text
