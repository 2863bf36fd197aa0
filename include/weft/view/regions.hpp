#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include <weft/base/function.hpp>
#include <weft/reactive/signal.hpp>
#include <weft/view/view.hpp>

/// Parts of a view that come and go. Each takes a function, and runs it in a scope of its own.
namespace weft {
namespace detail {

struct Stream;

/// Where a region's blocks go.
struct Place {
  protocol::NodeRef node;
  bool inside;  ///< at the end of that node, not before it
  bool alone;   ///< and it has no other children
  bool svg;
};

struct Region : Computation {
  Stream* stream;
  Place place;
  bool portal;
  bool scoped;  ///< by a `Scope` of the app's, so it may end before the block that it is in
};

/// A region that shows at most one block.
struct Branch : Region {
  Block* block;
};

Branch* make_branch(std::size_t size);
View region_view(Region* region, bool (*compute)(Computation*));

bool is_showing(const Branch* branch);
void hide(Branch* branch) noexcept;
void show(Branch* branch, FunctionRef<View()> view);

/// A view of a branch that calls `update(branch)` now, and whenever what that read changes.
template <class Update>
View branch_view(Update update) {
  Branch* branch = make_branch(node_size<Branch, Update>);
  emplace<Branch, Update>(branch, std::move(update));
  return region_view(branch, [](Computation* node) {
    (*payload<Branch, Update>(node))(static_cast<Branch*>(node));
    return false;
  });
}

template <class F, class... Args>
concept ViewFunction = std::convertible_to<std::invoke_result_t<F&, Args...>, View>;

}  // namespace detail

/// Shows `view(key())`, and makes it afresh whenever the key changes.
///
///     match(tab, [](Tab tab) { return tab == Tab::inbox ? inbox() : settings(); })
template <class Key, class F>
View match(Key key, F view) {
  static_assert(std::invocable<Key&>, "weft: match takes a signal or a lambda, not its value");
  using T = detail::Stored<std::invoke_result_t<Key&>>;
  static_assert(detail::ViewFunction<F, const T&>,
                "weft: match takes a function from the key to a view");
  return detail::branch_view([key = std::move(key), view = std::move(view),
                              shown = std::optional<T>()](detail::Branch* branch) mutable {
    T next = key();
    if (shown && detail::is_showing(branch) && detail::unchanged(*shown, next)) return;
    detail::hide(branch);
    const T& current = shown.emplace(std::move(next));
    detail::show(branch, [&] { return view(current); });
  });
}

/// Shows `view()` while the condition holds. It may give anything that `if` takes.
///
///     when(guest, [=] { return ui::text([=] { return guest()->name; }); })
template <class Condition, class F>
View when(Condition condition, F view) {
  static_assert(std::invocable<Condition&>, "weft: when takes a signal or a lambda, not its value");
  static_assert(detail::ViewFunction<F>,
                "weft: when takes a function, such as [=] { return ui::text(\"Hi\"); }");
  return detail::branch_view(
      [condition = std::move(condition), view = std::move(view)](detail::Branch* branch) mutable {
        if (!condition()) {
          detail::hide(branch);
        } else if (!detail::is_showing(branch)) {
          detail::show(branch, [&] { return view(); });
        }
      });
}

/// The same, and `otherwise()` while it does not.
template <class Condition, class F, class G>
View when(Condition condition, F view, G otherwise) {
  static_assert(std::invocable<Condition&>, "weft: when takes a signal or a lambda, not its value");
  static_assert(detail::ViewFunction<F> && detail::ViewFunction<G>,
                "weft: when takes a function, such as [=] { return ui::text(\"Hi\"); }");
  return match(
      [condition = std::move(condition)]() mutable { return static_cast<bool>(condition()); },
      [view = std::move(view), otherwise = std::move(otherwise)](bool holds) mutable {
        return holds ? View(view()) : View(otherwise());
      });
}

/// Shows `view()` in a layer after the app, clear of its ancestors' clipping and stacking. Its
/// scope and context are those of the place where it is written.
///
///     portal([=] { return ui::text("Saved").position(Position::fixed).bottom(16); })
template <class F>
View portal(F view) {
  static_assert(detail::ViewFunction<F>,
                "weft: portal takes a function, such as [=] { return ui::text(\"Hi\"); }");
  return detail::branch_view([view = std::move(view)](detail::Branch* branch) mutable {
    branch->portal = true;
    detail::show(branch, [&] { return view(); });
  });
}

}  // namespace weft
