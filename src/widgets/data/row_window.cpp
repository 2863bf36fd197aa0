#include "row_window.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include <weft/view/each.hpp>

namespace weft::detail {
namespace {

constexpr int default_list_height = 320;

/// Rows beyond each edge: Tab needs one to go to, and a browser scrolls ahead of its events.
constexpr std::size_t spare_rows = 3;

/// Further than a finger or an arrow key scrolls in a frame, and less than a scroll bar's pixel.
constexpr double longest_plain_step = 1500;
/// A wheel that is spun can go this much further, and still not mean to jump.
constexpr double longest_wheel_step = 20'000;

/// The share of all the rows' height by which the origin, and so the scroll bar, may be out.
constexpr double most_origin_drift = 0.125;

constexpr auto list_frame_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::relative)
      .min_width(0)
      .min_height(0)
      .height(default_list_height);
});

constexpr auto list_scroller_style = constant_style(
    [] { return Style().position(Position::absolute).top(0).right(0).bottom(0).left(0); });

constexpr auto list_row_style = constant_style([] {
  return Style().position(Position::absolute).left(0).right(0).overflow(Overflow::hidden);
});

/// A host is scrolled by whole pixels, so only those keep a row still. The allowance is for a size
/// that has been through a float.
double whole_row_height(double height) { return std::max(std::ceil(height - 0.01), 1.0); }

}  // namespace

RowWindow& RowWindow::make(Readable<std::size_t> count, ui::RowHeight height) {
  RowWindow& window = keep(RowWindow(count));
  window.set_row_height(height);
  window.mounted_ = memo([&window] { return window.rows_to_mount(); });
  window.shift_ = memo([&window] { return window.origin_() + window.scroll().shift; });
  effect([&window] { window.forget_lost_rows(); });
  effect([&window] { window.correct_host(); });
  // The keyboard goes on scrolling after the row that had the focus has gone.
  effect([&window] {
    const std::optional<std::size_t> focused = window.focused_row_();
    if (!focused || window.mounted().contains(*focused)) return;
    window.focused_row_.set({});
    window.scroller_.focus();
  });
  return window;
}

void RowWindow::set_row_height(ui::RowHeight height) {
  if (!(height.pixels >= 1)) fail("out-of-range: a virtual list's rows are at least 1 pixel high");
  measures_rows_ = height.estimated;
  heights_ = RowHeights(measures_rows_ ? whole_row_height(height.pixels) : height.pixels);
  heights_changed_.notify();
}

// Where things are

RowSpan RowWindow::all() const {
  return {first_() ? std::min((*first_())(), count_()) : 0, count_()};
}

double RowWindow::top_of(std::size_t row) const {
  heights_changed_.track();
  return heights_.top_of(row);
}

std::size_t RowWindow::row_at(double position) const {
  const RowSpan rows = all();
  if (position >= top_of(rows.end)) return rows.end;
  return std::max<std::uint64_t>(heights_.row_at(std::max(position, 0.0)), rows.first);
}

double RowWindow::viewport() const { return height_().value_or(default_list_height); }

double RowWindow::first_position() const { return std::floor(top_of(all().first)); }

double RowWindow::last_position() const {
  return std::max(top_of(count_()) - viewport(), first_position());
}

ScrollMap RowWindow::map() const {
  return {std::max(top_of(count_()) - origin_(), 0.0), viewport()};
}

std::size_t RowWindow::page() const {
  return static_cast<std::size_t>(std::max(viewport() / heights_.usual() - 1, 1.0));
}

RowSpan RowWindow::rows_to_mount() const {
  const RowSpan rows = all();
  const double bottom = position() + viewport();
  const std::size_t first = row_at(position());
  const std::size_t last = row_at(bottom);
  const std::size_t beyond = spare_rows + (top_of(last) < bottom ? 1 : 0);
  return {first - std::min(first - rows.first, spare_rows),
          last + std::min(rows.end - last, beyond)};
}

// The boxes

Style RowWindow::place_of(std::size_t row) const { return Style().top(top_of(row) - shift_()); }

Box RowWindow::content(FunctionRef<Box(std::size_t)> row) {
  const auto indices = [this] {
    std::vector<std::size_t> all(mounted().end - mounted().first);
    std::iota(all.begin(), all.end(), mounted().first);  // NOLINT(*-ranges): not in Emscripten 4
    return all;
  };
  const auto mount = [this, row](Row<std::size_t> key) {
    const std::size_t index = key.peek();
    const Box box = row(index)
                        .on(events::focus_in, [this, index] { focused_row_.set(index); })
                        .on(events::focus_out, [this] { focused_row_.set({}); })
                        .style(list_row_style);
    if (!measures_rows_) return box.height(heights_.usual());
    return box.on_resize([this, index, fresh = true](const ResizeEvent& size) mutable {
      const bool hidden = size.width == 0 && size.height == 0;
      if (!hidden) measure(index, whole_row_height(size.height), std::exchange(fresh, false));
    });
  };
  const auto itself = [](std::size_t index) { return index; };
  // A control that is removed while it has the focus does not say that it has lost it.
  const auto forget_focus = [this] { focused_row_.set({}); };
  return Box("div", each(indices, itself, mount))
      .on(events::focus_in, forget_focus, {.capture = true, .anywhere = true})
      .position(Position::relative)
      .style([this] { return Style().height(map().extent()); });
}

Box RowWindow::scrolled_by(Box box) {
  return box.ref(scroller_)
      .no_scroll_anchor()
      .on(events::wheel, [this](const WheelEvent& turn) { follow_wheel(turn); }, {.passive = true})
      .on(events::scroll, [this](const ScrollEvent& event) { follow_host(event); });
}

Box RowWindow::sized_by(Box box) {
  return box.on_resize([this](const ResizeEvent& size) { follow_size(size); });
}

Box RowWindow::framed(Box area) {
  return frame(sized_by(scrolled_by(area)).style(list_scroller_style), area);
}

Box RowWindow::frame(View inside, Box scroller) {
  // The app's border and padding go here, so that the scroller's size is that of its viewport.
  const Box outer = Box("div", inside).style(list_frame_style);
  delegate(outer.part(), scroller.part());
  return outer;
}

// What the host tells

void RowWindow::follow_host(const ScrollEvent& event) {
  left_.set(event.left);
  const double step = event.top - told_().offset;
  const double longest_step = std::max(longest_plain_step, viewport()) + wheeled_;
  const std::size_t top_row = row_at(position());
  wheeled_ = std::max(wheeled_ - std::abs(step), 0.0);
  told_.set(map().moved(told_(), event.top, longest_step));

  const bool echo = asked_ && std::abs(event.top - *asked_) < 1;
  if (echo || step == 0) return;
  asked_.reset();
  if (event.top <= 0) origin_.set(first_position());
  follow_user(step, top_row);
}

void RowWindow::follow_user(double step, std::size_t top_row_before) {
  const std::size_t top_row = row_at(position());
  const bool still_seen = mounted().contains(top_row_before) && position() > first_position();
  anchor_ = still_seen ? std::max(top_row, top_row_before) : top_row;
  pinned_.reset();
  let_go_by_.reset();
  // Upwards to the end is the host's doing, when the content has shrunk.
  if (!at_end()) {
    if (following_ && following_->peek()) let_go_by_ = std::abs(step);
    set_following(false);
  } else if (step > 0) {
    pinned_ = {.row = count_() - 1, .edge = RowEdge::bottom};
    set_following(true);
  }
}

void RowWindow::follow_wheel(const WheelEvent& event) {
  wheeled_ = std::min(wheeled_ + std::abs(event.delta_y), longest_wheel_step);
  // A new row might otherwise take the host back to the end before it has told of this scroll.
  const bool upwards = -event.delta_y > std::abs(event.delta_x) && !event.shift && !event.ctrl;
  if (upwards && position() > first_position()) set_following(false);
}

void RowWindow::follow_size(const ResizeEvent& size) {
  // A view that grows at the end is scrolled up by its host, which may tell of that first.
  if (let_go_by_ && *let_go_by_ < size.height - viewport() + 1) set_following(true);
  let_go_by_.reset();
  const bool first_seen = height_().value_or(0) == 0 && size.height > 0;
  height_.set(size.height);
  width_.set(size.width);
  // Until now, a request was met with a guess at the height.
  if (first_seen && pinned_) show(*pinned_);
}

void RowWindow::measure(std::size_t row, double height, bool first_time) {
  const double growth = height - heights_.height_of(row);
  if (growth == 0) return;
  if (row < (first_time ? anchor_ : row_at(position()))) origin_.set(origin_() + growth);
  heights_.set(row, height);
  heights_changed_.notify();
  if (first_time && pinned_) show(*pinned_);
}

// What the host is told

void RowWindow::move_host(Scroll to) {
  told_.set(to);
  asked_ = to.offset;
  scroller_.scroll_to(left_.peek(), to.offset);
}

void RowWindow::go_to(double position) {
  origin_.set(first_position());
  move_host(map().at(position - origin_()));
}

void RowWindow::show(RowRequest request) {
  const std::size_t row = std::min(request.row, count_());
  const double now = position();
  const double top = std::floor(top_of(row));
  const double lowest = std::ceil(top_of(row) + heights_.height_of(row) - viewport());
  double wanted = request.edge == RowEdge::top ? top : lowest;
  if (request.edge == RowEdge::nearest) wanted = std::min(std::max(now, lowest), top);
  wanted = std::clamp(wanted, first_position(), last_position());
  if (wanted != now) go_to(wanted);
  anchor_ = row_at(wanted);
}

void RowWindow::reveal(RowRequest request) {
  const double before = position();
  pinned_ = request;
  show(request);
  if (position() != before) set_following(at_end());
}

void RowWindow::reveal_across(double start, double end) {
  const double wanted = std::min(std::max(left_(), std::ceil(end - width_())), std::floor(start));
  if (width_() == 0 || wanted == left_()) return;
  left_.set(wanted);
  move_host(told_());
}

void RowWindow::serve(RowRequests requests) {
  effect([this, requests] {
    const std::optional<RowRequest> request = requests();
    if (!request) return;
    // One that is served with a guess at the height is served again when that is known.
    if (height_()) requests.set({});
    untrack([&] { reveal(*request); });
  });
}

void RowWindow::follow_tail(Signal<bool> following) {
  following_ = following;
  effect([this, following] {
    if (!following()) return;
    pinned_.reset();
    const double end = last_position();
    untrack([&] {
      if (position() != end) go_to(end);
    });
  });
}

void RowWindow::set_following(bool following) {
  if (following_) following_->set(following);
}

void RowWindow::forget_lost_rows() {
  const RowSpan rows = all();
  let_go_by_.reset();
  const double before = heights_.top_of(rows.first);
  heights_.forget_outside(rows.first, rows.end);
  const double growth = heights_.top_of(rows.first) - before;
  if (growth == 0) return;
  origin_.set(origin_.peek() + growth);
  heights_changed_.notify();
}

void RowWindow::correct_host() {
  const double drift = std::abs(origin_() - first_position());
  const bool near_top = position() - std::max(origin_(), first_position()) <= longest_plain_step;
  const double most = (last_position() - first_position()) * most_origin_drift;
  if (drift != 0 && (near_top || drift > most)) return go_to(position());
  // A host with layout keeps its own offset in range, and may overshoot it for a moment.
  const Scroll wanted = scroll();
  if (height_() ? wanted.shift != told_().shift : wanted != told_()) move_host(wanted);
}

}  // namespace weft::detail
