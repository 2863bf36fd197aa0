#include "blocks.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "sizes.hpp"

namespace weft::text {
namespace {

/// A block of up to this many lines is laid out whole.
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

Blocks::Blocks(Engine& engine) : engine_(engine), blocks_(1) { set("", {}); }

void Blocks::set(std::string_view text, const Format& format) {
  text = within_limit(text);
  const Face& face = *engine_.catalog.typeface(format.style.font).primary;
  line_box_ = LineBox::of(face, format.style);
  guessed_byte_width_ = face.proportions().average_width * clamped_size(format.style.font);
  Format fixed = format;
  // A fallback face then makes no line higher.
  if (!(fixed.style.line_height > 0)) fixed.style.line_height = line_box_.height();
  if (fixed != format_) {
    format_ = fixed;
    for (Block& block : blocks_) {
      block.lines.reset();
      forget_lines(block);
    }
    recount(0);
  }

  const Unchanged same = compare_ends(text_, text);
  if (same.start == text_.size() && same.start == text.size()) return;
  const std::size_t first = block_at(same.start);
  const std::size_t last = block_at(text_.size() - same.end);
  const std::size_t growth = text.size() - text_.size();  // it wraps around for a loss
  const std::size_t end = blocks_[last].start + blocks_[last].size + growth;
  const std::size_t old_count = blocks_.size();
  text_.replace(same.start, text_.size() - same.start - same.end,
                text.substr(same.start, text.size() - same.start - same.end));
  for (Block& block : std::span(blocks_).subspan(last + 1)) block.start += growth;

  std::unique_ptr<Lines> lines = std::move(blocks_[first].lines);
  replace_blocks(first, last, end);
  if (Block& block = blocks_[first]; lines) {
    const bool same_end = first == last && blocks_.size() == old_count;
    lines->edit(text_of(block), {.start = same.start - block.start,
                                 .end = same_end ? end - (text.size() - same.end) : 0});
    block.lines = std::move(lines);
  }
  recount(first);
}

void Blocks::wrap_to(double width) {
  width = width > 0 ? width : 0;
  if (width == width_) return;
  width_ = width;
  for (Block& block : blocks_) forget_lines(block);
  recount(0);
}

std::size_t Blocks::row_of(Place place) {
  while (counted_ <= place.block) count_rows_of_next();
  return blocks_[place.block].first_row + place.line;
}

Blocks::Place Blocks::guess_at_row(std::size_t row) {
  row = std::min(row, row_count_ - 1);
  while (counted_ == 0 || blocks_[counted_ - 1].first_row + blocks_[counted_ - 1].rows <= row) {
    count_rows_of_next();
  }
  const auto block = std::prev(std::ranges::upper_bound(blocks_.begin(), blocks_.begin() + counted_,
                                                        row, {}, &Block::first_row));
  return {.block = static_cast<std::size_t>(block - blocks_.begin()),
          .line = row - block->first_row};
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
  offset -= blocks_[index].start;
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

std::size_t Blocks::block_at(std::size_t offset) const {
  return std::ranges::upper_bound(blocks_, offset, {}, &Block::start) - blocks_.begin() - 1;
}

/// Puts the paragraphs that the text now has up to `end` in place of those from `first` to `last`.
void Blocks::replace_blocks(std::size_t first, std::size_t last, std::size_t end) {
  const std::string_view text = std::string_view(text_).substr(0, end);
  std::size_t start = blocks_[first].start;
  std::size_t count = 1;
  for (std::size_t at = start; (at = text.find('\n', at)) < end; ++at) ++count;

  const std::size_t old_count = last + 1 - first;
  const std::size_t old_size = blocks_.size();
  if (count > old_count) {
    blocks_.resize(old_size + count - old_count);
    std::move_backward(blocks_.begin() + last + 1, blocks_.begin() + old_size, blocks_.end());
  } else {
    blocks_.erase(blocks_.begin() + first + count, blocks_.begin() + last + 1);
  }
  for (Block& block : std::span(blocks_).subspan(first, count)) {
    block = {.start = static_cast<std::uint32_t>(start),
             .size = static_cast<std::uint32_t>(std::min(text.find('\n', start), end) - start)};
    forget_lines(block);
    start += block.size + 1;
  }
}

void Blocks::forget_lines(Block& block) const {
  const double guess = block.size * guessed_byte_width_;
  const bool wraps = format_.wrap != Wrap::none && guess > width_;
  block.rows = wraps ? std::min<double>(guess / width_ + 1, block.size) : 1;
  block.width = 0;
  block.is_current = false;
}

void Blocks::recount(std::size_t first_changed) {
  counted_ = std::min(counted_, first_changed);
  std::size_t rows = 0;
  float widest = 0;
  for (const Block& block : blocks_) {
    rows += block.rows;
    if (block.width > widest) [[unlikely]] {
      widest = block.width;
    }
  }
  row_count_ = rows;
  widest_line_ = widest;
}

void Blocks::count_rows_of_next() {
  const Block* last = counted_ == 0 ? nullptr : &blocks_[counted_ - 1];
  blocks_[counted_++].first_row = last == nullptr ? 0 : last->first_row + last->rows;
}

/// Lays a block out until it has this many lines, or all of them.
void Blocks::advance(std::size_t index, std::size_t line_count) {
  Block& block = blocks_[index];
  if (!block.lines) {
    block.lines = std::make_unique<Lines>(engine_);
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
    lines.shape(text_of(block), text.shaped_size() + step);
  }

  for (const Line& line : lines.known().subspan(measured)) {
    const double white = format_.wrap == Wrap::none ? line.white_width : 0;
    block.width = std::max<float>(block.width, ceil_to_unit(line.content_width + white));
  }
  widest_line_ = std::max<double>(widest_line_, block.width);

  // The rest is guessed to be like the lines so far.
  const std::size_t known = lines.known().size();
  const std::size_t rows = lines.is_complete()
                               ? known
                               : known * block.size / std::max<std::size_t>(placed_size(), 1) + 1;
  row_count_ += rows - block.rows;
  if (rows != block.rows) counted_ = std::min(counted_, index + 1);
  block.rows = rows;
  block.is_current = true;
}

}  // namespace weft::text
