#pragma once

#include <weft/layout/box.hpp>

namespace weft::layout {

/// One call of `lay_out`. It first finds out, from the changed boxes upwards, whose answers have
/// changed. Then it places boxes from the root downwards, as far as anything is different.
class Pass {
 public:
  explicit Pass(FunctionRef<void(Box&)> placed);

  std::size_t run(Box& root, geometry::Size viewport);

  Answer ask(Box& box, const Question& question);

  // A box that is arranging its children gives each to one of these.
  static void place(Box& box, const geometry::Rect& rect, const Question& question);
  static void anchor(Box& box, const geometry::Rect& static_area);
  static void hide(Box& box);

 private:
  class Level;

  /// The containing blocks of boxes out of flow, from some box's corner.
  struct Surroundings {
    geometry::Rect absolute;
    geometry::Rect fixed;
    bool absolute_right_to_left;
    bool fixed_right_to_left;
    bool changed;
  };

  bool refresh(Box& box, bool compare);
  void refresh_children(Box& box);
  Answer work_out(Box& box, const Question& question);
  void place_root(Box& root, geometry::Size viewport, const Style& block);
  void place_anchored(Box& box, const Style& parent, const Surroundings& around);
  void settle(Box& box, const Style& parent, const Surroundings& around);
  void settle_children(Box& box, const Surroundings& around);

  FunctionRef<void(Box&)> placed_;
  Memory::PassId id_;
  int depth_ = 0;
  std::size_t arranged_ = 0;
};

}  // namespace weft::layout
