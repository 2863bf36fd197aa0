#include "code_lines.hpp"

#include <algorithm>
#include <utility>

#include "scanning.hpp"

namespace weft::detail {
namespace {

/// How many bytes two texts share at their starts, or at their ends.
std::size_t shared_code_size(std::string_view a, std::string_view b, bool at_end) {
  const auto part = [&](std::string_view text, std::size_t skipped, std::size_t size) {
    return text.substr(at_end ? text.size() - skipped - size : skipped, size);
  };
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t shared = 0;
  // Long strides go at the speed of `memcmp`.
  for (const std::size_t stride : {1024, 1}) {
    while (shared + stride <= most && part(a, shared, stride) == part(b, shared, stride)) {
      shared += stride;
    }
  }
  return shared;
}

}  // namespace

void CodeLines::set(std::string_view text, ui::Highlighter highlighter) {
  if (std::exchange(highlighter_, highlighter) != highlighter) {
    for (Line& line : lines_) line.revision = 0;
    settled_ = 0;
  }
  follow(text.contains('\r') ? scanning::with_line_feeds(text) : text);
}

void CodeLines::follow(std::string_view text) {
  const std::string_view old = text_;
  const std::size_t head = shared_code_size(old, text, false);
  const std::size_t tail = shared_code_size(old.substr(head), text.substr(head), true);
  const std::string_view added = text.substr(head, text.size() - head - tail);
  const std::size_t removed = old.size() - head - tail;
  if (added.empty() && removed == 0) return;

  std::vector<Line> fresh;
  for (std::size_t at = 0; (at = added.find('\n', at)) < added.size();) {
    fresh.push_back({.begin = head + ++at});
  }
  const std::size_t first = index_at(head);
  const std::size_t last = index_at(head + removed);
  // Nothing after this can fail.
  lines_.reserve(lines_.size() + fresh.size());
  text_.replace(head, removed, added);

  const auto after = [&](std::size_t index) { return lines_.begin() + std::ptrdiff_t(index + 1); };
  for (auto line = after(last); line != lines_.end(); ++line) line->begin += added.size() - removed;
  lines_.insert(lines_.erase(after(first), after(last)), std::move_iterator(fresh.begin()),
                std::move_iterator(fresh.end()));
  lines_[first].revision = 0;
  settled_ = std::min(settled_, first);
}

std::size_t CodeLines::index_at(std::size_t offset) const {
  return std::ranges::upper_bound(lines_, offset, {}, &Line::begin) - lines_.begin() - 1;
}

std::string_view CodeLines::text_of(std::size_t index) const {
  const std::size_t end = index + 1 < size() ? lines_[index + 1].begin - 1 : text_.size();
  return text().substr(lines_[index].begin, end - lines_[index].begin);
}

const CodeLines::Line& CodeLines::highlighted(std::size_t index) {
  for (; settled_ <= index; ++settled_) {
    Line& line = lines_[settled_];
    const std::uint32_t state = settled_ > 0 ? lines_[settled_ - 1].state_after : 0;
    if (line.revision != 0 && line.state_before == state) continue;
    line = {.begin = line.begin, .state_before = state, .state_after = state};
    if (const std::string_view code = text_of(settled_);
        highlighter_ && code.size() <= longest_highlighted) {
      line.state_after = highlighter_(code, state, line.tokens);
    }
    line.revision = ++revisions_;
  }
  return lines_[index];
}

}  // namespace weft::detail
