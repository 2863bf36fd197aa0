#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lines.hpp"

namespace weft::text {

/// The paragraphs of a long text, laid out on demand. All lines are equally high, so a place is a
/// *row*: the number of lines above it, some of which are guessed.
class Blocks {
 public:
  /// A line of a block.
  struct Place {
    std::size_t block = 0;
    std::size_t line = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
  };

  /// An end is missing where the range has no limit.
  struct Rows {
    std::optional<std::size_t> begin;
    std::optional<std::size_t> end;
  };

  explicit Blocks(Engine& engine);

  void set(std::string_view text, const Format& format);
  void wrap_to(double width);

  Engine& engine() const { return engine_; }
  const Format& format() const { return format_; }
  const LineBox& line_box() const { return line_box_; }
  std::size_t count() const { return blocks_.size(); }
  std::size_t row_count() const { return row_count_; }
  double widest_line() const { return widths_.empty() ? 0 : *widths_.rbegin(); }

  std::size_t start_of(std::size_t block);
  std::size_t row_of(Place place);
  /// Lays nothing out, so its line may be a guess. A row past the end is the last.
  Place guess_at_row(std::size_t row);

  /// Null unless the block's lines are known as far as this one.
  const Lines* laid_out(Place place) const;
  /// Lays the block out as far as this line. Returns that place, or the last if it has fewer.
  Place lay_out(Place place);
  /// Lays out the line that shows the byte at `offset`, or if `upstream` the byte before it.
  Place lay_out_offset(std::size_t offset, bool upstream);

  /// The rows that have changed since the last call, if any have.
  std::optional<Rows> take_changed();

 private:
  struct Block {
    std::uint32_t start = 0;
    std::uint32_t size = 0;  ///< without its "\n"
    std::uint32_t first_row = 0;
    std::uint32_t rows = 0;
    float width = 0;
    bool is_current = false;  ///< `lines` are for this width, and are counted in `rows`
    std::unique_ptr<Lines> lines;
  };

  /// It counts the blocks at each end that are untouched, as that stays true when others come and
  /// go.
  struct Change {
    std::size_t blocks_before = std::numeric_limits<std::size_t>::max();
    std::size_t blocks_after = std::numeric_limits<std::size_t>::max();
    std::size_t old_row_count = 0;
    bool is_total = false;
  };

  std::string_view text_of(std::size_t block) {
    return std::string_view(text_).substr(start_of(block), blocks_[block].size);
  }
  std::size_t block_at(std::size_t offset) { return last_block_from(&Block::start, offset); }
  std::size_t last_block_from(std::uint32_t Block::* start, std::size_t position);
  void place_next();

  void restyle(const Format& format);
  void replace_blocks(std::size_t first, std::size_t last, std::string_view text);
  void note_change(std::size_t first, std::size_t count);
  void forget_width(const Block& block);
  void guess(Block& block);
  void guess_all();
  void advance(std::size_t index, std::size_t line_count);

  Engine& engine_;
  std::string text_;
  Format format_;
  LineBox line_box_;
  double width_ = std::numeric_limits<double>::infinity();
  double guessed_byte_width_ = 0;
  std::vector<Block> blocks_;
  /// How many blocks have the right `start` and `first_row`. The rest are not kept up, so an edit
  /// costs nothing for the blocks after it.
  std::size_t placed_ = 0;
  std::size_t row_count_ = 0;
  Change change_;
  std::multiset<float> widths_;  ///< of the blocks that are current
};

}  // namespace weft::text
