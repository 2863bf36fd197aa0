#include <weft/view/boundary.hpp>

#include <weft/reactive/recovery.hpp>

namespace weft {

using namespace detail;

namespace {

/// A failure here wakes the branch again, and so the fallback is there by the commit.
void show_guarded(Branch* branch, FunctionRef<View()> view, Catcher catcher) {
  const auto guarded = [&] { return provide(catcher, view); };
#if __cpp_exceptions
  try {
    show(branch, guarded);
  } catch (...) {
    catcher.take_exception();
  }
#else
  show(branch, guarded);
#endif
}

}  // namespace

View detail::make_boundary(FunctionRef<View()> view,
                           FunctionRef<View(const RegionError&)> fallback) {
  const Catcher catcher{signal<std::optional<std::string>>()};
  return branch_view([=](Branch* branch) {
    hide(branch);
    if (!catcher.failure()) return show_guarded(branch, view, catcher);
    show(branch, [&] { return fallback(RegionError(catcher.failure)); });
  });
}

void fail_region(std::string message, Site used) {
  const Catcher* catcher = find_context<Catcher>();
  if (!catcher) fail(Diagnostic{"no-boundary: ", message}.add_site("called", used));
  catcher->take(std::move(message));
}

}  // namespace weft
