// Blocks in a stack, with their margins collapsed: CSS 2, sections 8.3.1 and 10.

#include "alignment.hpp"
#include "container.hpp"

namespace weft::layout {
namespace {

CollapsedMargin operator|(CollapsedMargin a, CollapsedMargin b) {
  return {std::max(a.positive, b.positive), std::min(a.negative, b.negative)};
}

CollapsedMargin collapsible(double margin) {
  const auto length = static_cast<float>(margin);
  return CollapsedMargin{} | CollapsedMargin{length, length};
}

double thickness(CollapsedMargin margin) { return double{margin.positive} + margin.negative; }

/// Whether it is part of its parent's formatting context.
bool shares_context(const Item& item) {
  const Style& style = item.style();
  return style.display == Display::block && item.kind() == Content::Kind::text &&
         !is_scroll_container(style) && style.align_content == Alignment::normal;
}

class BlockStack {
 public:
  /// The stack starts at `top`. Only with `Goal::arrange` does it place anything.
  BlockStack(const Container& container, Goal goal, double top)
      : container_(container),
        goal_(goal),
        bottom_(top),
        at_top_(container.question.joins_margins && container.frame.y.start == 0) {}

  Answer run() {
    for (Box* child : container_.children) {
      if (is_in_flow(child->style())) {
        const double baseline = add(container_.item(*child, container_.size));
        if (known(baseline)) return {.value = baseline};
      } else if (goal_ == Goal::arrange && is_out_of_flow(child->style())) {
        container_.anchor(*child, {0, next_top()}, {container_.size.x, 0});
      }
    }
    return goal_ == Goal::baseline ? Answer{.value = unknown} : finish();
  }

 private:
  double next_top() const { return at_top_ ? bottom_ : bottom_ + thickness(pending_); }

  /// Returns the item's baseline, if one is wanted.
  double add(const Item& item) {
    const Alignment wanted = self_alignment(item.style(), container_.style, Axis::x);
    const bool is_control = item.kind() == Content::Kind::control && wanted == Alignment::normal;
    const double room = container_.size.x - item.margin.x.sum();
    Question question = item.at(item.width(is_control ? Fit::content : item.fit_for(wanted), room));
    const Answer answer = measure(item, question);

    pending_ = pending_ | collapsible(item.margin.y.start) | answer.top;
    const double top = next_top();
    if (!answer.collapses_through) {
      if (std::exchange(at_top_, false)) escaped_ = pending_;
      bottom_ = top + answer.value;
      pending_ = {};
    }
    pending_ = pending_ | collapsible(item.margin.y.end) | answer.bottom;

    if (goal_ == Goal::arrange) {
      const double shift = align(item.alignment(Axis::x, wanted), room - question.width);
      container_.place(item, {item.margin.x.start + shift, top}, question, answer.value);
    }
    return goal_ == Goal::baseline ? top + item.own_baseline(question) : unknown;
  }

  static Answer measure(const Item& item, Question& question) {
    const bool shares = shares_context(item);
    question.joins_margins = shares && !item.box->content();
    if (question.joins_margins) return item.ask(question);
    const double height = item.height(question);
    return {.value = height, .collapses_through = shares && height == 0};
  }

  Answer finish() const {
    const bool is_open_below = container_.question.joins_margins && container_.frame.y.end == 0;
    if (at_top_) {
      return {.top = pending_, .collapses_through = is_open_below && container_.heights.min == 0};
    }
    if (!is_open_below || known(container_.size.y)) return {.value = next_top(), .top = escaped_};
    const bool keeps_height = container_.heights.clamp(bottom_) == not_negative(bottom_);
    return {
        .value = bottom_, .top = escaped_, .bottom = keeps_height ? pending_ : CollapsedMargin{}};
  }

  const Container& container_;
  Goal goal_;
  double bottom_;
  bool at_top_;  ///< margins so far adjoin the container's own
  CollapsedMargin pending_;
  CollapsedMargin escaped_;
};

double widest_child(const Container& container) {
  double widest = 0;
  for (Box* child : container.children) {
    if (!is_in_flow(child->style())) continue;
    const Item item = container.item(*child, container.size);
    widest = std::max(widest, item.contribution(container.intrinsic_room()));
  }
  return widest;
}

}  // namespace

Answer answer_as_block(const Container& container) {
  if (container.wants_width()) return {.value = widest_child(container)};
  double top = 0;
  if (container.style.align_content != Alignment::normal && !container.wants(Goal::height)) {
    const double content = BlockStack(container, Goal::height, 0).run().value;
    top = align(container.style.align_content,
                not_negative(container.heights.clamp(content) - content));
  }
  return BlockStack(container, container.question.goal, top).run();
}

}  // namespace weft::layout
