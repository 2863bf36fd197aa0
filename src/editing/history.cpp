#include <weft/editing/history.hpp>

#include <algorithm>
#include <utility>

namespace weft::editing {

void History::record(std::string_view text, Selection selection, Range range, std::size_t size,
                     Cause cause) {
  forget(done_, steps_.size());
  if (!joins(range, cause)) {
    close_step();
    steps_.push_back({.range = {.begin = range.begin, .end = range.begin}, .before = selection});
    ++done_;
  }
  open_ = cause;

  // The step grows to cover the range, and keeps the older text that this brings in.
  Step& step = steps_.back();
  const Range both{.begin = std::min(step.range.begin, range.begin),
                   .end = std::max(step.range.end, range.end)};
  step.other.insert(0, text.substr(both.begin, step.range.begin - both.begin));
  step.other.append(text.substr(step.range.end, both.end - step.range.end));
  bytes_ += both.size() - step.range.size();
  step.range = {.begin = both.begin, .end = both.end - range.size() + size};
  step.caret_after = range.begin + size;

  while (done_ > 1 && (done_ > step_limit || bytes_ > byte_limit)) forget(0, 1);
}

bool History::joins(Range range, Cause cause) const {
  if (!open_ || cause == Cause::command) return false;
  const Range last = steps_.back().range;
  const bool touches = range.begin <= last.end && last.begin <= range.end;
  return touches && (cause == open_ || (cause == Cause::typing && open_ == Cause::deleting));
}

void History::close_step() noexcept {
  if (!std::exchange(open_, std::nullopt)) return;
  // An abandoned composition leaves nothing to undo.
  if (steps_.back().range.empty() && steps_.back().other.empty()) forget(done_ - 1, done_);
}

void History::clear() noexcept {
  open_.reset();
  forget(0, steps_.size());
}

Selection History::undo(std::string& text) {
  open_.reset();
  take(steps_[done_ - 1], text);
  return steps_[--done_].before;
}

Selection History::redo(std::string& text) {
  take(steps_[done_], text);
  return Selection::at(steps_[done_++].caret_after);
}

void History::take(Step& step, std::string& text) {
  std::string taken = text.substr(step.range.begin, step.range.size());
  text.replace(step.range.begin, step.range.size(), step.other);
  step.range.end = step.range.begin + step.other.size();
  bytes_ = bytes_ - step.other.size() + taken.size();
  step.other.swap(taken);
}

void History::forget(std::size_t first, std::size_t last) noexcept {
  for (std::size_t index = first; index < last; ++index) {
    // A string that is assigned over may keep its memory.
    bytes_ -= std::string(std::move(steps_[index].other)).size();
  }
  const auto at = [&](std::size_t index) { return steps_.begin() + std::ptrdiff_t(index); };
  steps_.erase(at(first), at(last));
  done_ -= std::min(last, done_) - std::min(first, done_);
}

}  // namespace weft::editing
