#include "pass.hpp"

#include <atomic>

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>

#include "container.hpp"
#include "out_of_flow.hpp"

namespace weft::layout {
namespace {

std::atomic<Memory::PassId> last_pass;

constexpr std::uint8_t escape_of(Position position) { return 1U << static_cast<int>(position); }

constinit const Style left_to_right_block;
constinit const Style right_to_left_block{.right_to_left = true};

}  // namespace

/// Counts one level of recursion.
class Pass::Level {
 public:
  explicit Level(Pass& pass) : depth_(pass.depth_, pass.depth_ + 1) {
    static_assert(max_depth == 1024);
    if (pass.depth_ > max_depth) fail("layout-too-deep: boxes are nested more than 1024 deep");
  }

 private:
  detail::Restore<int> depth_;
};

Pass::Pass(FunctionRef<void(Box&)> placed) : placed_(placed), id_(++last_pass) {}

std::size_t Pass::run(Box& root, geometry::Size viewport) {
  refresh(root, false);

  const bool right_to_left = root.style().right_to_left;
  const Style& block = right_to_left ? right_to_left_block : left_to_right_block;
  const geometry::Rect area{.width = not_negative(snap(viewport.width)),
                            .height = not_negative(snap(viewport.height))};
  // The root's anchor is the last viewport, whether or not it is in flow.
  if (!root.anchor_ || *root.anchor_ != area) root.moved_ = true;
  anchor(root, area);
  if (!is_out_of_flow(root.style())) place_root(root, {area.width, area.height}, block);

  settle(root, block, {area, area, right_to_left, right_to_left, false});
  return arranged_;
}

void Pass::place_root(Box& root, geometry::Size viewport, const Style& block) {
  Box* const children[] = {&root};
  Question question{.width = viewport.width, .goal = Goal::arrange};
  if (viewport.height < longest) question.height = viewport.height;
  if (viewport.width == longest) {
    const Question widest{.height = question.height, .goal = Goal::max_width};
    question.width = Container(*this, block, children, widest).answer().value;
  }
  Container(*this, block, children, question).answer();
}

/// Brings the box's memory up to date. Returns whether what its parent was told still holds, which
/// is looked into only if `compare`.
bool Pass::refresh(Box& box, bool compare) {
  const Level level(*this);
  box.close_gaps();
  // A failure can leave a change half reported.
  detail::or_undo([&] { refresh_children(box); }, [&] { box.stale_ = true; });
  box.memory_.drop_old();
  if (!box.stale_) return true;

  const bool holds = compare && box.memory_.confirm(id_, [&](const Question& question) {
    return work_out(box, question);
  });
  if (!holds) box.memory_.clear();
  box.unarranged_ = true;
  box.stale_ = box.restyled_ = false;
  return holds;
}

void Pass::refresh_children(Box& box) {
  for (Box* child = box.first_dirty_; child; child = child->next_dirty_) {
    // Only in a grid does a style decide where a box out of flow is anchored.
    const bool stays_anchored = child->anchored_ && is_out_of_flow(child->style()) &&
                                !(child->restyled_ && box.style().display == Display::grid);
    if (stays_anchored) {
      refresh(*child, false);
      continue;
    }
    if (child->restyled_ || !box.memory_.well_founded()) box.stale_ = true;
    if (!refresh(*child, !box.stale_)) box.stale_ = true;
  }
}

Answer Pass::ask(Box& box, const Question& question) {
  if (const Answer* remembered = box.memory_.recall(question, id_)) return *remembered;
  const Level level(*this);
  const Answer answer = work_out(box, question);
  box.memory_.keep(question, answer, id_);
  return answer;
}

Answer Pass::work_out(Box& box, const Question& question) {
  box.memory_.note_work(id_);
  const Container container(*this, box.style(), box.children(), question);
  return box.content_ ? container.answer_for(*box.content_) : container.answer();
}

void Pass::place(Box& box, const geometry::Rect& rect, const Question& question) {
  if (box.rect_ != rect) {
    box.rect_ = rect;
    box.moved_ = true;
  }
  if (box.arrangement_ != question) {
    box.arrangement_ = question;
    box.unarranged_ = true;
  }
  box.anchored_ = false;
}

void Pass::anchor(Box& box, const geometry::Rect& static_area) {
  if (!box.anchor_) box.anchor_ = std::make_unique<geometry::Rect>();
  *box.anchor_ = static_area;
  box.anchored_ = true;
}

void Pass::hide(Box& box) { place(box, {}, {.goal = Goal::hide}); }

void Pass::place_anchored(Box& box, const Style& parent, const Surroundings& around) {
  const bool is_fixed = box.style().position == Position::fixed;
  const bool in_grid_area =
      !is_fixed && parent.display == Display::grid && parent.position != Position::in_flow;
  const geometry::Rect& block = is_fixed ? around.fixed : around.absolute;
  const auto [rect, question] =
      place_out_of_flow(*this, box, parent, *box.anchor_, in_grid_area ? *box.anchor_ : block,
                        is_fixed ? around.fixed_right_to_left : around.absolute_right_to_left);
  place(box, rect, question);
  box.anchored_ = true;
}

/// Finishes a box that its parent has placed or anchored. `around` is from the parent's corner.
void Pass::settle(Box& box, const Style& parent, const Surroundings& around) {
  if (box.anchored_) place_anchored(box, parent, around);
  const Level level(*this);
  if (box.unarranged_) {
    const bool hidden = box.arrangement_.goal == Goal::hide;
    box.padding_ = hidden ? geometry::Edges<double>{}
                          : padding_of(box.style(), box.arrangement_.padding_basis);
    if (hidden || box.content_) {
      for (Box* child : box.children_) hide(*child);
    } else {
      work_out(box, box.arrangement_);
    }
    box.memory_.note_work(id_);
    box.memory_.note_arrangement(id_);
    ++arranged_;
  }
  if (box.children_.empty()) {
    box.escapes_ = 0;
  } else {
    settle_children(box, around);
  }
  if (box.unarranged_ || box.moved_) placed_(box);
  box.unarranged_ = box.moved_ = false;
  box.leave_dirty_list();
}

void Pass::settle_children(Box& box, const Surroundings& around) {
  const Style& style = box.style();
  const geometry::Rect& rect = box.rect_;
  Surroundings inside = around;
  inside.absolute = around.absolute.moved(-rect.x, -rect.y);
  inside.fixed = around.fixed.moved(-rect.x, -rect.y);
  inside.changed |= box.moved_;
  std::uint8_t contained = 0;
  if (style.position != Position::in_flow) {
    inside.absolute = geometry::Rect{0, 0, rect.width, rect.height}.inside(border_of(style));
    inside.absolute_right_to_left = style.right_to_left;
    contained = escape_of(Position::absolute);
  }
  if (style.contains_fixed) {
    inside.fixed = inside.absolute;
    inside.fixed_right_to_left = style.right_to_left;
    contained |= escape_of(Position::fixed);
  }

  const auto visit = [&](Box& child) -> std::uint8_t {
    if (child.dirty_link_ || child.unarranged_ || child.moved_ || child.anchored_ ||
        (inside.changed && child.escapes_)) {
      settle(child, style, inside);
    }
    const int own = child.anchored_ ? escape_of(child.style().position) : 0;
    return (child.escapes_ | own) & ~contained;
  };
  if (box.unarranged_ || (inside.changed && box.escapes_)) {
    std::uint8_t escapes = 0;
    for (Box* child : box.children_) escapes |= visit(*child);
    box.escapes_ = escapes;
  } else {
    while (box.first_dirty_) box.escapes_ |= visit(*box.first_dirty_);
  }
}

std::size_t lay_out(Box& root, geometry::Size viewport, FunctionRef<void(Box&)> placed) {
  return Pass(placed).run(root, viewport);
}

}  // namespace weft::layout
