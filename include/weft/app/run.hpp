#pragma once

#include <utility>

#include <weft/base/function.hpp>
#include <weft/view/regions.hpp>

namespace weft {
namespace detail {

/// What `weft_add_app` was told.
struct AppInfo {
  const char* name = "";
  const char* title = "";
  bool targets_desktop = false;
};

int run_app(FunctionRef<View()> app, const AppInfo& info, int argc, char** argv);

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
#ifdef WEFT_DESKTOP_NAME
  static constexpr detail::AppInfo info{WEFT_DESKTOP_NAME, WEFT_DESKTOP_TITLE, true};
#else
  static constexpr detail::AppInfo info;
#endif
  static App lasting = std::move(app);
  static const auto view = [] { return View(lasting()); };
  return detail::run_app(view, info, argc, argv);
}

}  // namespace weft
