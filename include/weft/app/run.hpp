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

/// Lets a shipped program use the fonts among its assets. One with no assets does not link that
/// code.
void use_app_fonts();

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
#if defined(WEFT_HAS_ASSETS) && !WEFT_DEVELOPMENT
  detail::use_app_fonts();
#endif
  static App lasting = std::move(app);
  static const auto view = [] { return View(lasting()); };
  return detail::run_app(view, info, argc, argv);
}

}  // namespace weft
