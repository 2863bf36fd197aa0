#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "breaker.hpp"
#include "shaped_text.hpp"

namespace weft::text {

/// A text's lines at one width, from its start to as far as has been asked for.
class Lines {
 public:
  /// Whether a span or a fallback face can make its line higher.
  enum class Heights : bool { by_content, even };

  Lines(Engine& engine, Heights heights) : text_(engine), heights_(heights) {}

  void reset(std::size_t size, const Format& format, std::span<const Span> spans = {});
  void edit(std::string_view text, Unchanged unchanged);
  void wrap_to(double width);

  /// Shapes at least the bytes before `until`.
  void shape(std::string_view text, std::size_t until) { text_.extend(text, until); }
  void pad_spans() { text_.pad_spans(); }
  /// Adds lines for what is shaped, until there are `count`. Returns all that there are.
  std::span<const Line> break_lines(std::size_t count = std::numeric_limits<std::size_t>::max());

  /// Of a text that is all shaped.
  double min_content_width();
  double max_content_width();

  const ShapedText& text() const { return text_; }
  std::span<const Line> known() const { return lines_; }
  bool is_complete() const { return !lines_.empty() && !has_more(lines_.back()); }
  double width() const { return width_; }

  /// Where the line's content starts on the left, once it is aligned.
  double content_left(const Line& line) const;

 private:
  bool has_more(const Line& line) const {
    return line.next() < text_.pieces().size() || !text_.is_complete();
  }
  double widest_line(double width, bool with_white) const;
  LineBox box_of(const Line& line) const;

  static constexpr double unmeasured = -1;

  ShapedText text_;
  Heights heights_;
  std::vector<Line> lines_;
  double width_ = std::numeric_limits<double>::infinity();
  double min_content_width_ = unmeasured;
  double max_content_width_ = unmeasured;
};

}  // namespace weft::text
