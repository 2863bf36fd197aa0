#pragma once

#include "pass.hpp"
#include "properties.hpp"

namespace weft::layout {

/// How an automatic size is found.
enum class Fit : std::uint8_t {
  content,
  normal,  ///< it stretches, unless an aspect ratio gives it a size
  stretch,
};

/// Room in which a box that fits its content takes its min-content or its max-content width.
inline constexpr double least_room = -unlimited;
inline constexpr double most_room = unlimited;

/// A child as its parent sees it: its style resolved in a containing block, and the rules of CSS
/// Sizing. Sizes are those of the border box, and so is `room`. An `imposed` height is one that the
/// parent has chosen.
class Item {
 public:
  Item(Pass& pass, Box& child, PerAxis<double> containing_block, bool right_to_left);

  const Style& style() const { return box->style(); }
  Content::Kind kind() const { return box->kind_; }

  /// A length such as its `width`, as a size of the border box.
  double resolve_size(Length length, Axis axis, double whole) const;
  /// The size along `axis` that the aspect ratio gives for `other`.
  double through_ratio(Axis axis, double other) const;
  /// The limits along `axis` that the aspect ratio gives for those across it.
  Limits transferred_limits(Axis axis) const;
  /// Whether it grows past the size that its aspect ratio gives, to hold its content.
  bool content_overrides_ratio(Axis axis) const;

  /// The width of its content, by no other rule.
  double intrinsic_width(double room, double imposed = unknown) const;
  /// What `fit-content` means for it, aspect ratio included.
  double content_width(double room, double imposed = unknown) const;
  Limits width_limits(double room, double imposed = unknown) const;
  double width(Fit fit, double room, double imposed = unknown) const;
  /// Its min- or max-content contribution, margins included.
  double contribution(double room) const;
  bool width_follows_height() const;

  /// The height of its content, by no other rule.
  double intrinsic_height(double width) const;
  Limits height_limits(double width) const;
  /// Makes an automatic height the one that fills `area`, as if its style had said so.
  void stretch_height(double area);

  /// With the height that its style gives it.
  Question at(double width) const;
  Question at(double width, double imposed, bool definite = true) const;
  /// Sized as in a grid area, which includes its margins.
  Question within(PerAxis<double> area, PerAxis<Fit> fit) const;

  Answer ask(const Question& question) const { return pass_->ask(*box, question); }
  double height(const Question& question) const;
  /// From its top. Unknown if it has none.
  double own_baseline(const Question& question) const;
  /// Its bottom edge if it has none.
  double baseline(const Question& question) const;

  /// Automatic margins override what is `wanted`.
  Alignment alignment(Axis axis, Alignment wanted) const;
  Fit fit_for(Alignment alignment) const;

  Box* box;
  PerAxis<double> basis;
  PerAxis<double> frame;
  PerAxis<double> preferred;  ///< not clamped
  PerAxis<Limits> limits;     ///< without those that are keywords
  PerAxis<Ends<double>> margin;
  double ratio;
  PerAxis<Ends<bool>> auto_margin;

 private:
  double definite_height(double imposed) const;

  float padding_basis_ = 0;
  Pass* pass_;
};

/// The room that a keyword such as `min-content` stands for.
constexpr double room_for(Length keyword, double room) {
  if (keyword.unit == Unit::min_content) return least_room;
  return keyword.unit == Unit::max_content ? most_room : room;
}

}  // namespace weft::layout
