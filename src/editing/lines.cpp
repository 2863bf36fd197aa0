#include <algorithm>

#include <weft/editing/boundaries.hpp>

namespace weft::editing {
namespace {

/// The place in `line` that has as many clusters before it as `offset` has in its own line.
std::size_t same_column(std::string_view text, std::size_t offset, Range own, Range line) {
  std::size_t moved = line.begin;
  for (std::size_t at = own.begin; at < offset && moved < line.end; at = next_grapheme(text, at)) {
    moved = next_grapheme(text, moved);
  }
  return std::min(moved, line.end);
}

}  // namespace

Range line_at(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  const std::size_t line_feed = text.substr(0, offset).rfind('\n');
  return {.begin = line_feed == std::string_view::npos ? 0 : line_feed + 1,
          .end = std::min(text.find('\n', offset), text.size())};
}

std::size_t line_above(std::string_view text, std::size_t offset) {
  const Range own = line_at(text, offset);
  return own.begin == 0 ? 0 : same_column(text, offset, own, line_at(text, own.begin - 1));
}

std::size_t line_below(std::string_view text, std::size_t offset) {
  const Range own = line_at(text, offset);
  if (own.end == text.size()) return own.end;
  return same_column(text, offset, own, line_at(text, own.end + 1));
}

}  // namespace weft::editing
