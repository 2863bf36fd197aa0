#pragma once

#include <utility>

#include <weft/base/function.hpp>
#include <weft/view/regions.hpp>

namespace weft {
namespace detail {

int run_app(FunctionRef<View()> app, bool targets_desktop, int argc, char** argv);

}  // namespace detail

/// Starts the app on the host that this program was built for.
///
///     int main(int argc, char** argv) { return run(app, argc, argv); }
///
/// On the web it returns at once, and the page mounts the app afterwards. So `app` must not refer
/// to the locals of `main`.
template <class App>
int run(App app, int argc, char** argv) {
  static_assert(detail::ViewFunction<App>, "weft: run takes the app's function, not its view");
#ifdef WEFT_TARGETS_DESKTOP
  constexpr bool targets_desktop = true;
#else
  constexpr bool targets_desktop = false;
#endif
  static App lasting = std::move(app);
  static const auto view = [] { return View(lasting()); };
  return detail::run_app(view, targets_desktop, argc, argv);
}

}  // namespace weft
