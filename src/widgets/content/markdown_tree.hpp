#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace weft::commonmark {

/// Markers of quotes and lists past this depth stay text. Emphasis and links past it add nothing.
inline constexpr std::size_t deepest_nesting = 16;
/// A wider table stays text.
inline constexpr std::size_t most_columns = 64;
/// How many cells short rows are given in all, since two bytes can ask for 63.
inline constexpr std::size_t most_missing_cells = 10'000;

enum class Kind : std::uint8_t {
  // Blocks
  document,
  paragraph,
  heading,  ///< `number` is its level
  rule,
  code_block,  ///< `target` is its language
  quote,
  bullets,
  numbers,  ///< `number` is the first
  item,     ///< `number` is a `Task`
  table,
  row,
  cell,  ///< `number` is an `Alignment`
  // Inlines
  text,
  line_break,
  code,
  emphasis,
  strong,
  struck,
  link,
  image,
};

enum Task : std::uint8_t { no_task, open_task, done_task };
enum Alignment : std::uint8_t { unaligned, to_start, to_end, to_center };

struct Node {
  Kind kind = Kind::text;
  bool loose = false;  ///< a list with blank lines in it
  int number = 0;
  std::string text;    ///< of text or code
  std::string target;  ///< of a link or an image, safe or not
  std::vector<Node> children;

  friend bool operator==(const Node&, const Node&) = default;
};

/// The blocks of any bytes at all, in linear time.
std::vector<Node> parse(std::string_view source);

}  // namespace weft::commonmark
