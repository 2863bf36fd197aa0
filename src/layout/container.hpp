#pragma once

#include "item.hpp"

namespace weft::layout {

/// A box that has been asked a question. The algorithms work in its content box, and measure x from
/// the side where writing starts.
class Container {
 public:
  Container(Pass& pass, const Style& own_style, std::span<Box* const> boxes, const Question& asked);

  Answer answer() const;
  Answer answer_for(Content& content) const;

  bool wants(Goal goal) const { return question.goal == goal; }
  bool wants_width() const { return wants(Goal::min_width) || wants(Goal::max_width); }
  /// The room for its children when it `wants_width`.
  double intrinsic_room() const { return wants(Goal::min_width) ? least_room : most_room; }

  Item item(Box& child, PerAxis<double> containing_block) const {
    return {*pass_, child, containing_block, style.right_to_left};
  }

  /// Puts an item's border box at `corner`, and then applies any relative offset.
  void place(const Item& item, PerAxis<double> corner, const Question& sized, double height) const;
  /// Gives a child that is out of flow the area of its static position.
  void anchor(Box& child, PerAxis<double> corner, PerAxis<double> extent) const;

  const Style& style;
  std::span<Box* const> children;
  const Question& question;
  PerAxis<Ends<double>> frame;
  PerAxis<double> size;  ///< unknown where it is not definite
  Limits heights;

 private:
  Answer answer_inside() const;
  bool width_follows_height() const;
  Answer with_frame(Answer inside) const;
  geometry::Rect physical(PerAxis<double> corner, PerAxis<double> extent) const;

  Pass* pass_;
};

// Each gives a size or a baseline of the content box; a height is not yet clamped.
Answer answer_as_block(const Container& container);
double answer_as_flex(const Container& container);
double answer_as_grid(const Container& container);

}  // namespace weft::layout
