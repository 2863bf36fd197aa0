#include "shaped_text.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <weft/base/error.hpp>

#include "characters.hpp"

namespace weft::text {
namespace {

constexpr std::size_t window_size = 8192;
constexpr std::size_t window_margin = 512;

std::size_t minus(std::size_t offset, std::size_t distance) {
  return offset - std::min(offset, distance);
}

/// Just past the next "\n", or as far as `reach` goes without one.
std::size_t paragraph_end(std::string_view text, std::size_t from, std::size_t reach) {
  const std::size_t newline = text.substr(from, reach).find('\n');
  return newline == std::string_view::npos ? character_start(text, from + reach)
                                           : from + newline + 1;
}

bool is_paragraph_edge(std::string_view text, std::size_t offset) {
  return offset == 0 || offset == text.size() || text[offset - 1] == '\n';
}

std::size_t first_cluster_from(std::span<const Piece> pieces, std::size_t offset) {
  auto piece = std::ranges::lower_bound(pieces, offset, {}, &Piece::offset);
  while (piece != pieces.end() && !piece->starts_cluster) ++piece;
  return piece - pieces.begin();
}

}  // namespace

std::string_view within_limit(std::string_view text) {
  if (text.size() <= max_text_size) return text;
  warn({"text-too-long: only the first ", std::to_string(max_text_size), " of ",
        std::to_string(text.size()), " bytes are shown"});
  return text.substr(0, character_start(text, max_text_size));
}

void ShapedText::reset(std::size_t size, const Format& format, std::span<const Span> spans) {
  format_ = format;
  size_ = size;
  shaped_size_ = 0;
  pieces_.clear();
  spans_.assign(spans.begin(), spans.end());
  std::size_t last_end = 0;
  for (Span& span : spans_) last_end = span.end = std::clamp(span.end, last_end, size);
}

void ShapedText::extend(std::string_view text, std::size_t until) {
  until = std::min<std::size_t>(until, size_);
  // A label's pieces get just the room that they need, yet a growing text's are seldom moved.
  const std::size_t room = pieces_.size() + minus(until, shaped_size_);
  if (room > pieces_.capacity()) pieces_.reserve(std::max(room, 2 * pieces_.size()));
  while (shaped_size_ < until) {
    const std::size_t end = paragraph_end(text, shaped_size_, window_size);
    shaped_size_ = shape_window(text, shaped_size_, end, pieces_);
  }
}

void ShapedText::pad_spans() {
  const auto is_padded = [](const Span& span) {
    return span.space_before != 0 || span.space_after != 0;
  };
  if (std::ranges::none_of(spans_, is_padded)) return;

  // Like any neutral between two runs, padding must not split one of them.
  const auto level_at = [&](std::size_t gap) -> std::uint8_t {
    if (gap == 0 || gap == pieces_.size()) return format_.right_to_left;
    return std::min<std::uint8_t>(pieces_[gap - 1].level, pieces_[gap].level);
  };
  const auto padding = [&](const Piece& neighbor, std::size_t gap, float width) {
    return Piece{.offset = neighbor.offset,
                 .advance = std::isfinite(width) ? width : 0,
                 .face = neighbor.face,
                 .level = level_at(gap),
                 .kind = Piece::Kind::padding,
                 .starts_cluster = false};
  };

  std::vector<Piece> padded;
  std::size_t first = 0;
  for (const Span& span : spans_) {
    const std::size_t last = piece_at(span.end);
    if (first == last) continue;
    if (Piece& next = pieces_[first]; span.space_before != 0) {
      Piece& before = padded.emplace_back(padding(next, first, span.space_before));
      before.starts_cluster = next.starts_cluster;
      before.may_start_line = next.may_start_line;
      next.starts_cluster = next.may_start_line = false;
    }
    padded.insert(padded.end(), pieces_.begin() + first, pieces_.begin() + last);
    if (span.space_after != 0) padded.push_back(padding(pieces_[last - 1], last, span.space_after));
    first = last;
  }
  padded.insert(padded.end(), pieces_.begin() + first, pieces_.end());
  pieces_ = std::move(padded);
}

std::size_t ShapedText::edit(std::string_view text, Unchanged unchanged) {
  const bool is_short = text.size() <= window_size;
  const std::size_t first =
      is_short ? 0 : cluster_at_or_before(minus(unchanged.start, window_margin));
  const std::size_t begin = first == 0 ? 0 : offset_of(first);
  const std::size_t last = first_cluster_from(pieces_, size_ - unchanged.end + window_margin);
  const std::size_t growth = text.size() - size_;  // it wraps around for a loss
  const std::size_t end = offset_of(last) + growth;
  size_ = text.size();

  std::vector<Piece> fresh;
  const bool can_rejoin = !is_short && last < pieces_.size() && end - begin <= window_size;
  if (!can_rejoin || shape_window(text, begin, end, fresh) != end) {
    pieces_.resize(first);
    shaped_size_ = begin;
    return first;
  }
  for (Piece& piece : std::span(pieces_).subspan(last)) piece.offset += growth;
  shaped_size_ += growth;
  // The tail is moved once at most.
  const std::size_t common = std::min(fresh.size(), last - first);
  const auto rest = std::copy_n(fresh.begin(), common, pieces_.begin() + first);
  pieces_.insert(pieces_.erase(rest, pieces_.begin() + last), fresh.begin() + common, fresh.end());
  return first;
}

std::size_t ShapedText::piece_at(std::size_t offset) const {
  return std::ranges::lower_bound(pieces_, offset, {}, &Piece::offset) - pieces_.begin();
}

std::size_t ShapedText::span_at(std::size_t offset) const {
  return std::ranges::upper_bound(spans_, offset, {}, &Span::end) - spans_.begin();
}

/// Spans of one font are shaped together, so that a change of colour moves no glyph.
bool ShapedText::shapes_with_next(std::size_t span) const {
  const bool next_is_padded = span + 1 < spans_.size() && spans_[span + 1].space_before != 0;
  return style_of(span).font == style_of(span + 1).font && spans_[span].space_after == 0 &&
         !next_is_padded;
}

std::size_t ShapedText::cluster_at_or_before(std::size_t offset) const {
  std::size_t piece = minus(piece_at(offset + 1), 1);
  while (piece > 0 && !pieces_[piece].starts_cluster) --piece;
  return piece;
}

/// Adds the pieces from `begin` to the first cluster at or after `end`. Returns where that is.
std::size_t ShapedText::shape_window(std::string_view text, std::size_t begin, std::size_t end,
                                     std::vector<Piece>& pieces) const {
  std::size_t from = begin;
  if (!is_paragraph_edge(text, begin)) {
    const std::size_t earlier = offset_of(cluster_at_or_before(minus(begin, window_margin)));
    if (earlier < begin && begin - earlier < window_size) from = earlier;
  }
  const std::size_t to =
      is_paragraph_edge(text, end) ? end : paragraph_end(text, end, window_margin);
  if (from == begin && to == end) {
    shape(text, begin, end, pieces);
    return end;
  }

  std::vector<Piece> window;
  window.reserve(to - from);
  shape(text, from, to, window);
  const auto last = window.begin() + first_cluster_from(window, end);
  pieces.insert(pieces.end(), window.begin() + first_cluster_from(window, begin), last);
  return last == window.end() ? to : last->offset;
}

void ShapedText::shape(std::string_view text, std::size_t begin, std::size_t end,
                       std::vector<Piece>& pieces) const {
  const std::string_view part = text.substr(begin, end - begin);
  for (Item item : engine_->itemizer.itemize(part, format_.right_to_left)) {
    const std::size_t item_end = begin + item.end;
    for (item.begin += begin; item.begin < item_end; item.begin = item.end) {
      std::size_t span = span_at(item.begin);
      const Font& font = style_of(span).font;
      while (span_end(span) < item_end && shapes_with_next(span)) ++span;
      item.end = std::min(span_end(span), item_end);
      while (character_start(text, item.end) != item.end) ++item.end;
      engine_->shaper.shape(text, item, font, pieces);
    }
  }
}

}  // namespace weft::text
