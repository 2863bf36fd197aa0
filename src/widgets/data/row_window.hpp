#pragma once

#include <cstddef>
#include <optional>

#include <weft/widgets/virtual_list.hpp>

#include "row_heights.hpp"
#include "scroll_map.hpp"

namespace weft::detail {

struct RowSpan {
  std::size_t first = 0;
  std::size_t end = 0;

  bool contains(std::size_t row) const { return row >= first && row < end; }

  friend bool operator==(const RowSpan&, const RowSpan&) = default;
};

/// The scrolling that the list, the tree and the table share: which rows are mounted, and where.
///
/// A *position* is measured from the top of row zero. The host's content starts at `origin_`, which
/// should be the top of the first row. When rows above the view change, the origin takes up the
/// difference, since to move the host would end a fling. It is put right before that could show.
class RowWindow {
 public:
  /// Makes one that lasts as long as the current scope.
  static RowWindow& make(Readable<std::size_t> count, ui::RowHeight height);

  /// A box as tall as all the rows, which holds those in view. Each follows its `place_of`.
  Box content(FunctionRef<Box(std::size_t)> row);
  Style place_of(std::size_t row) const;
  /// Makes `box` the one that scrolls.
  Box scrolled_by(Box box);
  /// Makes `box` the one that has the size of the view.
  Box sized_by(Box box);
  /// Both for one scroll area, in a frame.
  Box framed(Box area);
  /// What takes the app's style, and passes its attributes and events to `scroller`.
  static Box frame(View inside, Box scroller);

  void set_row_height(ui::RowHeight height);
  void start_at(Readable<std::size_t> first) { first_.set(first); }
  void serve(RowRequests requests);
  void follow_tail(Signal<bool> following);

  /// Scrolls as the user would, and so takes or lets go of the tail.
  void reveal(RowRequest request);
  /// Scrolls sideways as little as shows what is between these, or else its start.
  void reveal_across(double start, double end);

  RowSpan all() const;
  const RowSpan& mounted() const { return mounted_(); }
  /// How many rows Page Up and Page Down move by.
  std::size_t page() const;
  double left() const { return left_(); }
  /// Of the view, or zero while that is unknown.
  double width() const { return width_(); }

 private:
  explicit RowWindow(Readable<std::size_t> count) : count_(count) {}

  double top_of(std::size_t row) const;
  std::size_t row_at(double position) const;
  double viewport() const;
  double first_position() const;
  double last_position() const;
  ScrollMap map() const;
  Scroll scroll() const { return map().settled(told_()); }
  double position() const { return origin_() + scroll().position(); }
  bool at_end() const { return position() > last_position() - 1; }
  RowSpan rows_to_mount() const;

  void follow_host(const ScrollEvent& event);
  void follow_user(double step, std::size_t top_row_before);
  void follow_wheel(const WheelEvent& event);
  void follow_size(const ResizeEvent& size);
  void measure(std::size_t row, double height, bool first_time);
  void set_following(bool following);

  void move_host(Scroll to);
  void go_to(double position);
  void show(RowRequest request);
  void forget_lost_rows();
  void correct_host();

  Readable<std::size_t> count_;
  Signal<std::optional<Readable<std::size_t>>> first_ =
      signal<std::optional<Readable<std::size_t>>>();
  RowHeights heights_{1};
  bool measures_rows_ = false;
  Notifier heights_changed_ = notifier();
  Signal<double> origin_ = signal(0.0);

  ElementRef scroller_ = element_ref();
  /// Empty until the host says, which one without layout never does.
  Signal<std::optional<double>> height_ = signal<std::optional<double>>();
  Signal<double> width_ = signal(0.0);
  /// What the host last told, or was told.
  Signal<Scroll> told_ = signal(Scroll());
  Signal<double> left_ = signal(0.0);
  /// The offset that the host was last given, until the user moves it from there.
  std::optional<double> asked_;
  /// How far the wheel has turned that the host has yet to scroll.
  double wheeled_ = 0;

  /// The row that stays still while new rows are measured, unless a request is `pinned_`: that is
  /// met again after each, until the user scrolls.
  std::size_t anchor_ = 0;
  std::optional<RowRequest> pinned_;

  std::optional<Signal<bool>> following_;
  /// The size of the scroll that let go of the tail, until anything else happens.
  std::optional<double> let_go_by_;
  Signal<std::optional<std::size_t>> focused_row_ = signal<std::optional<std::size_t>>();

  Readable<RowSpan> mounted_;
  Readable<double> shift_;
};

}  // namespace weft::detail
