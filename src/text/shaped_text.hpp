#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <weft/text/paragraph.hpp>

#include "engine.hpp"
#include "piece.hpp"

namespace weft::text {

/// Cuts off what is past `max_text_size`, and says so.
std::string_view within_limit(std::string_view text);

/// How many bytes an edit left alone at each end of a text.
struct Unchanged {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// The pieces for a text, from its start to as far as has been asked for. The text itself is lent
/// to each call.
///
/// A long paragraph is shaped a window at a time, each with a margin whose pieces are thrown away.
/// So no seam shows, but a bracket or a bidi control reaches no further than that margin.
class ShapedText {
 public:
  explicit ShapedText(Engine& engine) : engine_(&engine) {}

  /// Begins a new text.
  void reset(std::size_t size, const Format& format, std::span<const Span> spans);
  /// Shapes at least the bytes before `until`.
  void extend(std::string_view text, std::size_t until);
  /// Adds the spans' space before and after, once the text is all shaped.
  void pad_spans();
  /// Follows an edit to a text of one paragraph. Returns how many pieces at its start are the same.
  std::size_t edit(std::string_view text, Unchanged unchanged);

  Engine& engine() const { return *engine_; }
  const Format& format() const { return format_; }
  std::span<const Piece> pieces() const { return pieces_; }
  std::size_t size() const { return size_; }
  std::size_t shaped_size() const { return shaped_size_; }
  bool is_complete() const { return shaped_size_ == size_; }

  /// The byte that this piece starts at. It may be one past the last piece.
  std::size_t offset_of(std::size_t piece) const {
    return piece < pieces_.size() ? pieces_[piece].offset : shaped_size_;
  }
  /// The first piece that starts at or after this byte.
  std::size_t piece_at(std::size_t offset) const;

  /// The index of the span that covers this byte, or else the number of spans.
  std::size_t span_at(std::size_t offset) const;
  std::size_t span_count() const { return spans_.size(); }
  std::size_t span_end(std::size_t span) const {
    return span < spans_.size() ? spans_[span].end : size_;
  }
  const TextStyle& style_of(std::size_t span) const {
    return span < spans_.size() ? spans_[span].style : format_.style;
  }

 private:
  bool shapes_with_next(std::size_t span) const;
  std::size_t cluster_at_or_before(std::size_t offset) const;
  std::size_t shape_window(std::string_view text, std::size_t begin, std::size_t end,
                           std::vector<Piece>& pieces) const;
  void shape(std::string_view text, std::size_t begin, std::size_t end,
             std::vector<Piece>& pieces) const;

  Engine* engine_;
  Format format_;
  std::uint32_t size_ = 0;
  std::uint32_t shaped_size_ = 0;
  std::vector<Span> spans_;
  std::vector<Piece> pieces_;
};

}  // namespace weft::text
