#pragma once

#include <concepts>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/duration.hpp>
#include <weft/view/box.hpp>

/// Numbers that move with time. All of them share one request for a frame, and none is made while
/// they rest. If the user prefers reduced motion, they jump.
namespace weft::ui {

/// A curve from 0 to 1, as CSS's `cubic-bezier`.
struct Easing {
  double x1 = 0, y1 = 0, x2 = 1, y2 = 1;  ///< its two control points; each x is from 0 to 1

  /// How far it has come when this share of the time has passed.
  double operator()(double share) const;
};

/// The usual curves.
namespace easing {

/// At one speed, slow at first, slow at last, and slow at both ends.
inline constexpr Easing linear{}, in{0.42, 0, 1, 1}, out{0.2, 0.6, 0.35, 1},
    in_out{0.42, 0, 0.58, 1};

}  // namespace easing

/// How a `tween` moves.
struct Tween {
  Duration duration = 150;      ///< of each move, however far it goes
  Easing easing = easing::out;  ///< its pace over that time
};

/// Follows a number, and takes a set time to reach each new value from wherever it then is.
///
///     auto shown = ui::tween(total, {.duration = 400});
Readable<double> tween(Prop<double> target, Tween how = {});

/// How a `spring` moves.
struct Spring {
  Duration period =
      300;            ///< of one swing, were it undamped: about the time that it takes to arrive
  double bounce = 0;  ///< from 0, which does not overshoot from rest, to 0.9
};

/// Follows a number as a weight on a spring would. It keeps its speed when the target moves.
///
///     auto left = ui::spring([=] { return open() ? 240 : 0; }, {.bounce = 0.2});
Readable<double> spring(Prop<double> target, Spring how = {});

/// Runs from 0 up to 1 in each period, for as long as its scope lasts. With reduced motion it is 0.
Readable<double> cycle(Duration period);

/// How a box comes and goes. It always fades.
struct Transition {
  double x = 0, y = 0;               ///< where it comes from and goes to, in pixels from its place
  double scale = 1;                  ///< its size there
  Duration enter = 180, exit = 120;  ///< how long each takes
  bool appear = false;               ///< whether it enters even if it is shown from the start

  /// Its look at a point from 0, which is gone, to 1, where the style is empty.
  Style at(double progress) const;
};

/// Has a box enter when it is first shown. This takes the box's one reactive style.
///
///     ui::entering(ui::text("Saved"), {.y = 8})
Box entering(Box box, Transition how = {});

}  // namespace weft::ui

namespace weft::detail {

View transition(Prop<bool> shown, FunctionRef<Box(Readable<double>)> view, ui::Transition how);

}  // namespace weft::detail

namespace weft::ui {

/// As `when`, but the box lasts until its exit ends. Meanwhile it is inert, and hidden from screen
/// readers and specs; if it is shown again, it turns back from where it is. This takes the box's
/// one reactive style, unless `view` takes the progress, a `Readable<double>`, and does its own.
///
///     ui::transition(open, [] { return ui::text("Saved"); }, {.y = 8})
template <class F>
View transition(Prop<bool> shown, F view, Transition how = {}) {
  auto styled = [view = std::move(view), how](Readable<double> progress) mutable -> Box {
    if constexpr (std::invocable<F&, Readable<double>>) {
      static_cast<void>(how);
      return view(progress);
    } else {
      return view().style([how, progress] { return how.at(progress()); });
    }
  };
  return detail::transition(shown, detail::keep(std::move(styled)), how);
}

}  // namespace weft::ui
