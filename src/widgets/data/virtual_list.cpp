#include <weft/widgets/virtual_list.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include <weft/view/each.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/scroll_area.hpp>

#include "scroll_map.hpp"

namespace weft::detail {
namespace {

constexpr int default_list_height = 320;

/// Rows beyond each edge: Tab needs one to go to, and a browser scrolls ahead of its events.
constexpr double spare_rows = 3;

/// Further than a finger or an arrow key scrolls in a frame, and less than a scroll bar's pixel.
constexpr double longest_plain_step = 1500;
/// A wheel that is spun can go this much further, and still not mean to jump.
constexpr double longest_wheel_step = 20'000;

constexpr auto list_frame_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::relative)
      .min_width(0)
      .min_height(0)
      .height(default_list_height);
});

constexpr auto list_scroller_style = constant_style([] {
  return Style().position(Position::absolute).top(0).right(0).bottom(0).left(0).no_scroll_anchor();
});

constexpr auto list_row_style = constant_style([] {
  return Style().position(Position::absolute).left(0).right(0).overflow(Overflow::hidden);
});

struct RowSpan {
  std::size_t first = 0;
  std::size_t end = 0;

  friend bool operator==(const RowSpan&, const RowSpan&) = default;
};

struct ListState {
  Readable<std::size_t> count;
  double row_height;
  ElementRef scroller = element_ref();
  /// Empty until the host says, which one without layout never does.
  Signal<std::optional<double>> measured = signal<std::optional<double>>();
  /// What the host last told, or was told.
  Signal<Scroll> told = signal(Scroll());
  /// How far the wheel has turned that the host has yet to scroll.
  Signal<double> wheeled = signal(0.0);
  Signal<std::optional<std::size_t>> focused_row = signal<std::optional<std::size_t>>();

  double top_of(std::size_t row) const { return static_cast<double>(row) * row_height; }
  double viewport() const { return measured().value_or(default_list_height); }
  ScrollMap map() const { return {top_of(count()), viewport()}; }
  Scroll scroll() const { return map().settled(told()); }

  RowSpan rows_in_view() const {
    const auto bounded = [&](double row) {
      return static_cast<std::size_t>(std::clamp(row, 0.0, static_cast<double>(count())));
    };
    const double top = scroll().position();
    return {bounded(std::floor(top / row_height) - spare_rows),
            bounded(std::ceil((top + viewport()) / row_height) + spare_rows)};
  }

  void follow_host(double offset) const {
    const double longest_step = std::max(longest_plain_step, viewport()) + wheeled();
    wheeled.set(std::max(wheeled() - std::abs(offset - told().offset), 0.0));
    told.set(map().moved(told(), offset, longest_step));
  }

  void move_host(Scroll to) const {
    told.set(to);
    scroller.scroll_to(0, to.offset);
  }

  /// A host with layout keeps its own offset in range, and may overshoot it for a moment.
  void correct_host() const {
    const Scroll wanted = scroll();
    if (measured() ? wanted.shift != told().shift : wanted != told()) move_host(wanted);
  }

  void reveal(RowRequest request) const {
    const double now = scroll().position();
    const double top = std::floor(top_of(request.row));
    const double lowest = std::ceil(top_of(request.row) + row_height - viewport());
    const double position = request.to_top ? top : std::min(std::max(now, lowest), top);
    if (position != now) move_host(map().at(position));
  }

  void serve(RowRequests requests) const {
    const std::optional<RowRequest> request = requests();
    if (!request) return;
    // One that is served with a guess at the height is served again when that is known.
    if (measured()) requests.set({});
    untrack([&] { reveal(*request); });
  }
};

View list_row(const ListState& list, Readable<double> shift, std::size_t index, View content) {
  return ui::row(content)
      .role("listitem")
      .aria("aria-posinset", index + 1)
      .aria("aria-setsize", list.count)
      .on(events::focus_in, [&list, index] { list.focused_row.set(index); })
      .on(events::focus_out, [&list] { list.focused_row.set({}); })
      .style(list_row_style)
      .height(list.row_height)
      .style([&list, shift, index] { return Style().top(list.top_of(index) - shift()); });
}

View list_rows(const ListState& list, ui::VirtualList::RowFunction row) {
  const auto span = memo([&list] { return list.rows_in_view(); });
  const auto shift = memo([&list] { return list.scroll().shift; });
  const auto indices = [span] {
    std::vector<std::size_t> all(span().end - span().first);
    std::iota(all.begin(), all.end(), span().first);  // NOLINT(*-use-ranges): not in Emscripten 4
    return all;
  };

  // The keyboard goes on scrolling after the row that had the focus has gone.
  effect([&list, span] {
    const std::optional<std::size_t> focused = list.focused_row();
    if (!focused || (*focused >= span().first && *focused < span().end)) return;
    list.focused_row.set({});
    list.scroller.focus();
  });

  return each(
      indices, [](std::size_t index) { return index; },
      [&list, shift, row](Row<std::size_t> index) {
        return list_row(list, shift, index.peek(), row(index.peek()));
      });
}

Box list_box(Text label, const ListState& list, ui::VirtualList::RowFunction row) {
  const Box content = Box("div", list_rows(list, row)).position(Position::relative).style([&list] {
    return Style().height(list.map().extent());
  });
  const auto turn_wheel = [&list](const WheelEvent& event) {
    list.wheeled.set(std::min(list.wheeled() + std::abs(event.delta_y), longest_wheel_step));
  };
  const Box scroller =
      ui::scroll_area(label, content)
          .role("list")
          .ref(list.scroller)
          .on_resize([&list](const ResizeEvent& size) { list.measured.set(size.height); })
          .on(events::wheel, turn_wheel, {.passive = true})
          .on(events::scroll, [&list](const ScrollEvent& event) { list.follow_host(event.top); })
          .style(list_scroller_style);
  // The app's border and padding go here, so that the scroller's size is that of its viewport.
  const Box outer = Box("div", scroller).style(list_frame_style);
  delegate(outer.part(), scroller.part());
  return outer;
}

}  // namespace
}  // namespace weft::detail

namespace weft::ui {

VirtualList VirtualList::make(Text label, Prop<std::size_t> count, double row_height,
                              RowFunction row) {
  if (!(row_height >= 1)) fail("out-of-range: a virtual list's rows are at least 1 pixel high");
  const auto& list = detail::keep(detail::ListState{.count = count, .row_height = row_height});
  const RefSlot slot = signal<std::optional<detail::RowRequests>>();
  effect([&list] { list.correct_host(); });
  effect([&list, slot] {
    if (const auto requests = slot()) list.serve(*requests);
  });
  return {detail::list_box(label, list, row), slot};
}

}  // namespace weft::ui
