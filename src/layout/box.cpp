#include <weft/layout/box.hpp>

#include <algorithm>

#include "lengths.hpp"

namespace weft::layout {
namespace {

constinit const Style initial_style;

}  // namespace

Box::Box() : style_(&initial_style) {}

Box::~Box() {
  leave_parent();
  for (Box* child : children_) {
    if (!child) continue;
    child->leave_dirty_list();
    child->parent_ = nullptr;
  }
}

void Box::set_style(const Style& style) {
  if (style_ == &style) return;
  style_ = &style;
  restyled_ = moved_ = true;
  mark_stale();
}

void Box::set_children(std::span<Box* const> children) {
  if (std::ranges::equal(children, children_)) return;
  // `children` may be a view of a box's own list, which the loops below write to.
  std::vector<Box*> adopted(children.begin(), children.end());

  constexpr auto leaving = ~std::uint32_t{0};
  for (Box* child : children_) {
    if (child) child->index_ = leaving;
  }
  for (std::uint32_t index = 0; Box* child : adopted) {
    if (child->parent_ != this) {
      child->leave_parent();
      child->parent_ = this;
      child->moved_ = true;
      child->join_dirty_list();
    }
    child->index_ = index++;
  }
  for (Box* child : children_) {
    if (!child || child->index_ != leaving) continue;
    child->leave_dirty_list();
    child->parent_ = nullptr;
  }
  children_ = std::move(adopted);
  has_gaps_ = false;
  mark_stale();
}

void Box::set_content(Content* content) {
  const auto kind = content ? content->kind() : Content::Kind::text;
  const auto ratio = static_cast<float>(content ? as_ratio(content->natural_ratio()) : 0);
  if (!content != !content_ || kind != kind_ || ratio != natural_ratio_) restyled_ = true;
  content_ = content;
  kind_ = kind;
  natural_ratio_ = ratio;
  mark_stale();
}

void Box::mark_stale() {
  stale_ = true;
  for (Box* box = this; box->parent_ && !box->dirty_link_; box = box->parent_) {
    box->join_dirty_list();
  }
}

void Box::join_dirty_list() {
  dirty_link_ = &parent_->first_dirty_;
  next_dirty_ = std::exchange(*dirty_link_, this);
  if (next_dirty_) next_dirty_->dirty_link_ = &next_dirty_;
}

void Box::leave_dirty_list() {
  if (!dirty_link_) return;
  *dirty_link_ = next_dirty_;
  if (next_dirty_) next_dirty_->dirty_link_ = dirty_link_;
  dirty_link_ = nullptr;
}

void Box::leave_parent() {
  if (!parent_) return;
  leave_dirty_list();
  parent_->children_[index_] = nullptr;
  parent_->has_gaps_ = true;
  std::exchange(parent_, nullptr)->mark_stale();
}

void Box::close_gaps() {
  if (!std::exchange(has_gaps_, false)) return;
  std::erase(children_, nullptr);
  for (std::uint32_t index = 0; Box* child : children_) child->index_ = index++;
}

}  // namespace weft::layout
