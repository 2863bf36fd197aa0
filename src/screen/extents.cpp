#include "extents.hpp"

#include "box.hpp"

namespace weft::screen {
namespace {

constexpr std::size_t group_size = 16;

}  // namespace

void ChildIndex::rebuild(Children children) {
  std::size_t level = 0;
  for (; count(children, level) > group_size; ++level) {
    if (levels_.size() == level) levels_.emplace_back();
    levels_[level].resize((count(children, level) + group_size - 1) / group_size);
    for (std::size_t group = 0; group < levels_[level].size(); ++group) {
      levels_[level][group] = sum(children, level, group);
    }
  }
  levels_.resize(level);
}

void ChildIndex::update(Children children, std::size_t changed) {
  for (std::size_t level = 0; level < levels_.size(); ++level) {
    changed /= group_size;
    levels_[level][changed] = sum(children, level, changed);
  }
}

Extents ChildIndex::total(Children children) const { return sum(children, levels_.size(), 0); }

void ChildIndex::visit(Children children, const Rect& area, FunctionRef<void(Box&)> action) const {
  visit(children, levels_.size(), 0, area, action);
}

std::size_t ChildIndex::count(Children children, std::size_t level) const {
  return level == 0 ? children.size() : levels_[level - 1].size();
}

const Extents& ChildIndex::at(Children children, std::size_t level, std::size_t index) const {
  return level == 0 ? Box::from(*children[index]).extents : levels_[level - 1][index];
}

Extents ChildIndex::sum(Children children, std::size_t level, std::size_t group) const {
  Extents all;
  const std::size_t end = std::min((group + 1) * group_size, count(children, level));
  for (std::size_t i = group * group_size; i < end; ++i) all.add(at(children, level, i));
  return all;
}

void ChildIndex::visit(Children children, std::size_t level, std::size_t group, const Rect& area,
                       FunctionRef<void(Box&)> action) const {
  const std::size_t end = std::min((group + 1) * group_size, count(children, level));
  for (std::size_t i = group * group_size; i < end; ++i) {
    const Extents& extents = at(children, level, i);
    if (!extents.ink.touches(area) && !extents.escapes()) continue;
    if (level == 0) {
      action(Box::from(*children[i]));
    } else {
      visit(children, level - 1, i, area, action);
    }
  }
}

}  // namespace weft::screen
