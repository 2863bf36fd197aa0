#include "blocks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sizes.hpp"

namespace weft::text {
namespace {

/// Layout goes this far past what is asked for, so most blocks are laid out whole.
constexpr std::size_t lines_at_once = 64;
constexpr std::size_t bytes_at_once = 4096;

Unchanged compare_ends(std::string_view before, std::string_view after) {
  // Strides let memcmp do the bulk of it.
  constexpr std::size_t strides[] = {4096, 64, 1};
  const std::size_t limit = std::min(before.size(), after.size());
  Unchanged same;
  for (const std::size_t stride : strides) {
    while (same.start + stride <= limit &&
           before.substr(same.start, stride) == after.substr(same.start, stride)) {
      same.start += stride;
    }
  }
  for (const std::size_t stride : strides) {
    const auto part = [&](std::string_view text) {
      return text.substr(text.size() - same.end - stride, stride);
    };
    while (same.start + same.end + stride <= limit && part(before) == part(after)) {
      same.end += stride;
    }
  }
  return same;
}

}  // namespace

Blocks::Blocks(Engine& engine) : engine_(engine), blocks_(1) { restyle({}); }

void Blocks::set(std::string_view text, const Format& format) {
  if (format != format_) restyle(format);
  text = within_limit(text);
  const Unchanged same = compare_ends(text_, text);
  if (same.start == text_.size() && same.start == text.size()) return;

  const std::size_t first = block_at(same.start);
  const std::size_t last = block_at(text_.size() - same.end);
  const std::size_t start = start_of(first);
  const std::size_t same_in_last = start_of(last) + blocks_[last].size - (text_.size() - same.end);
  const std::size_t end = text.size() - same.end + same_in_last;
  text_.replace(same.start, text_.size() - same.start - same.end,
                text.substr(same.start, text.size() - same.start - same.end));

  std::unique_ptr<Lines> lines = std::move(blocks_[first].lines);
  replace_blocks(first, last, text.substr(start, end - start));
  if (!lines) return;
  const bool keeps_end = first == last && start + blocks_[first].size == end;
  lines->edit(text_of(first), {.start = same.start - start, .end = keeps_end ? same_in_last : 0});
  blocks_[first].lines = std::move(lines);
}

void Blocks::wrap_to(double width) {
  width = width > 0 ? width : 0;
  if (std::exchange(width_, width) != width) guess_all();
}

std::size_t Blocks::start_of(std::size_t block) {
  while (placed_ <= block) place_next();
  return blocks_[block].start;
}

std::size_t Blocks::row_of(Place place) {
  while (placed_ <= place.block) place_next();
  return blocks_[place.block].first_row + place.line;
}

Blocks::Place Blocks::guess_at_row(std::size_t row) {
  const std::size_t block = last_block_from(&Block::first_row, row);
  return {.block = block,
          .line = std::min<std::size_t>(row - blocks_[block].first_row, blocks_[block].rows - 1)};
}

const Lines* Blocks::laid_out(Place place) const {
  const Block& block = blocks_[place.block];
  return block.is_current && place.line < block.lines->known().size() ? block.lines.get() : nullptr;
}

Blocks::Place Blocks::lay_out(Place place) {
  const Block& block = blocks_[place.block];
  while (laid_out(place) == nullptr) {
    if (block.is_current && block.lines->is_complete()) return {place.block, block.rows - 1};
    advance(place.block, std::min<std::size_t>(place.line, block.size) + lines_at_once);
  }
  return place;
}

Blocks::Place Blocks::lay_out_offset(std::size_t offset, bool upstream) {
  const std::size_t index = block_at(offset);
  offset -= start_of(index);
  const Lines& lines = *laid_out(lay_out({.block = index}));
  const auto is_before = [&](const Line& line) {
    const std::size_t end = lines.text().offset_of(line.end);
    return line.wraps() && (upstream ? end < offset : end <= offset);
  };
  while (is_before(lines.known().back())) {
    // It aims by the length of the lines so far.
    const std::size_t known = lines.known().size();
    const std::size_t reached = lines.text().offset_of(lines.known().back().end);
    lay_out({.block = index, .line = std::max(known, known * offset / reached)});
  }
  const auto line = std::ranges::partition_point(lines.known(), is_before);
  return {.block = index, .line = static_cast<std::size_t>(line - lines.known().begin())};
}

std::optional<Blocks::Rows> Blocks::take_changed() {
  const Change change = std::exchange(change_, {.old_row_count = row_count_});
  if (change.is_total) return Rows{};
  if (change.blocks_before >= blocks_.size()) return std::nullopt;
  Rows rows = {.begin = row_of({.block = change.blocks_before})};
  if (change.old_row_count == row_count_) {
    const std::size_t last = blocks_.size() - 1 - change.blocks_after;
    rows.end = row_of({.block = last, .line = blocks_[last].rows});
  }
  return rows;
}

void Blocks::note_change(std::size_t first, std::size_t count) {
  change_.blocks_before = std::min(change_.blocks_before, first);
  change_.blocks_after = std::min(change_.blocks_after, blocks_.size() - first - count);
}

/// The last block whose start, in bytes or in rows, is not past `position`.
std::size_t Blocks::last_block_from(std::uint32_t Block::* start, std::size_t position) {
  while (placed_ < blocks_.size() && (placed_ == 0 || blocks_[placed_ - 1].*start < position)) {
    place_next();
  }
  const std::span<const Block> placed(blocks_.data(), placed_);
  return std::ranges::upper_bound(placed, position, {}, start) - placed.begin() - 1;
}

void Blocks::place_next() {
  Block& block = blocks_[placed_];
  if (placed_++ == 0) return;
  const Block& before = blocks_[placed_ - 2];
  block.start = before.start + before.size + 1;
  block.first_row = before.first_row + before.rows;
}

void Blocks::restyle(const Format& format) {
  format_ = format;
  const Face& face = *engine_.catalog.typeface(format.style.font).primary;
  line_box_ = LineBox::of(face, format.style);
  guessed_byte_width_ = face.proportions().average_width * used_size(format.style.font);
  for (Block& block : blocks_) block.lines.reset();
  guess_all();
}

/// Puts the paragraphs of `text` in place of the blocks from `first` to `last`.
void Blocks::replace_blocks(std::size_t first, std::size_t last, std::string_view text) {
  const std::size_t old_count = last + 1 - first;
  for (const Block& block : std::span(blocks_).subspan(first, old_count)) {
    row_count_ -= block.rows;
    forget_width(block);
  }

  std::size_t count = 1;
  for (std::size_t at = 0; (at = text.find('\n', at)) < text.size(); ++at) ++count;
  if (count > old_count) {
    const std::size_t old_size = blocks_.size();
    // With room to spare, so that the first Enter in a long text does not move them all.
    const std::size_t size = old_size + count - old_count;
    if (size > blocks_.capacity()) blocks_.reserve(size + size / 4);
    blocks_.resize(size);
    std::move_backward(blocks_.begin() + last + 1, blocks_.begin() + old_size, blocks_.end());
  } else {
    blocks_.erase(blocks_.begin() + first + count, blocks_.begin() + last + 1);
  }
  for (Block& block : std::span(blocks_).subspan(first, count)) {
    block = {.size = static_cast<std::uint32_t>(std::min(text.find('\n'), text.size()))};
    text.remove_prefix(std::min<std::size_t>(block.size + 1, text.size()));
    guess(block);
  }
  placed_ = std::min(placed_, first);
  note_change(first, count);
}

void Blocks::forget_width(const Block& block) {
  if (block.is_current) widths_.erase(widths_.find(block.width));
}

/// Adds a guess at its rows to the count.
void Blocks::guess(Block& block) {
  const double length = block.size * guessed_byte_width_;
  const bool wraps = format_.wrap != Wrap::none && length > width_;
  block.rows = wraps ? std::min<double>(length / width_ + 1, block.size) : 1;
  block.width = 0;
  block.is_current = false;
  row_count_ += block.rows;
}

void Blocks::guess_all() {
  placed_ = 0;
  row_count_ = 0;
  widths_.clear();
  change_.is_total = true;
  for (Block& block : blocks_) guess(block);
}

/// Lays a block out until it has this many lines, or all of them.
void Blocks::advance(std::size_t index, std::size_t line_count) {
  Block& block = blocks_[index];
  if (!block.lines) {
    block.lines = std::make_unique<Lines>(engine_, Lines::Heights::even);
    block.lines->reset(block.size, format_);
  }
  Lines& lines = *block.lines;
  const ShapedText& text = lines.text();
  lines.wrap_to(width_);
  const std::size_t measured = block.is_current ? lines.known().size() : 0;
  const auto placed_size = [&] {
    return lines.known().empty() ? 0 : text.offset_of(lines.known().back().end);
  };
  while (lines.break_lines(line_count).size() < line_count && !lines.is_complete()) {
    // A line that does not end is broken afresh each time, so the step grows with it.
    const std::size_t step = std::max(bytes_at_once, text.shaped_size() - placed_size());
    lines.shape(text_of(index), text.shaped_size() + step);
  }

  forget_width(block);
  for (const Line& line : lines.known().subspan(measured)) {
    const double white = format_.wrap == Wrap::none ? line.white_width : 0;
    block.width = std::max<float>(block.width, ceil_to_unit(line.content_width + white));
  }
  widths_.insert(block.width);

  // The rest is guessed to be like the lines so far.
  const std::size_t known = lines.known().size();
  const std::size_t rows = lines.is_complete()
                               ? known
                               : known * block.size / std::max<std::size_t>(placed_size(), 1) + 1;
  row_count_ += rows - block.rows;
  if (rows != block.rows) placed_ = std::min(placed_, index + 1);
  block.rows = rows;
  block.is_current = true;
  note_change(index, 1);
}

}  // namespace weft::text
