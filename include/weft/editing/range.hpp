#pragma once

#include <cstddef>

/// Parts of a text, as offsets in bytes of UTF-8.
namespace weft::editing {

struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
  friend bool operator==(const Range&, const Range&) = default;
};

struct Selection {
  std::size_t anchor = 0;
  std::size_t caret = 0;

  static Selection at(std::size_t offset) { return {.anchor = offset, .caret = offset}; }
  Range range() const { return anchor < caret ? Range{anchor, caret} : Range{caret, anchor}; }
  friend bool operator==(const Selection&, const Selection&) = default;
};

}  // namespace weft::editing
