#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/services/route.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/link.hpp>
#include <weft/widgets/text.hpp>

namespace weft::ui {

/// A real link to an address within the app. A plain click navigates without loading a page; any
/// other is the browser's, so it can be opened in a new tab.
///
///     ui::link_to("Read more", post(7))
Link link_to(Text label, Prop<std::string> address);

/// One of a router's views. `route` makes it.
template <class AnyRoute, class F>
struct RoutedView {
  /// The addresses, and the function that shows them.
  AnyRoute route;
  F view;
};

/// Pairs a `Route` with the function that shows it, for `ui::router`. That is given the route's
/// parameters.
template <class... Parameters, class F>
RoutedView<Route<Parameters...>, F> route(Route<Parameters...> addresses, F view) {
  static_assert(detail::ViewFunction<F, const Parameters&...>,
                "weft: route takes a function from the route's parameters to a view");
  return {addresses, std::move(view)};
}

/// With no route left to try, it shows "Page not found".
inline View router() { return heading("Page not found"); }

/// With no route left to try, it shows `otherwise()`.
template <detail::ViewFunction F>
View router(F otherwise) {
  return otherwise();
}

/// Shows the view of the first route that matches, or else that of a last plain function. A view is
/// made afresh when its parameters change, and not when only the query does.
///
///     ui::router(ui::route(home, post_list), ui::route(post, post_page), not_found)
template <class AnyRoute, class F, class... Later>
View router(RoutedView<AnyRoute, F> first, Later... later) {
  return match([route = first.route] { return route.match(); },
               [view = std::move(first.view), later...](const auto& values) mutable -> View {
                 if (values) return std::apply(view, *values);
                 return ui::router(later...);
               });
}

}  // namespace weft::ui
