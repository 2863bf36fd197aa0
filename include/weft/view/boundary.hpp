#pragma once

#include <optional>
#include <string>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/view/regions.hpp>

namespace weft {

/// Why a boundary shows its fallback. Copy it into lambdas.
class RegionError {
 public:
  /// For Weft's own use.
  explicit RegionError(Signal<std::optional<std::string>> failure)
      : message_(failure.peek().value_or("")), failure_(failure) {}

  /// The exception's `what()`, or what `fail_region` was given.
  const std::string& message() const { return message_; }

  /// Makes the region afresh, in place of the fallback.
  void retry() const { failure_.set(std::nullopt); }

 private:
  std::string message_;
  Signal<std::optional<std::string>> failure_;
};

namespace detail {

View make_boundary(FunctionRef<View()> view, FunctionRef<View(const RegionError&)> fallback);

}  // namespace detail

/// Shows `view()` until that fails, and then `fallback(error)`. It fails if `fail_region` is called
/// in it, or if one of its view functions, bindings or effects throws.
///
///     boundary(inbox, [](const RegionError& error) {
///       return ui::button("Try again", [=] { error.retry(); });
///     })
template <class F, class G>
View boundary(F view, G fallback) {
  static_assert(detail::ViewFunction<F> && detail::ViewFunction<G, const RegionError&>,
                "weft: boundary takes two functions that give views; the second takes a "
                "RegionError");
  return detail::make_boundary(detail::keep(std::move(view)), detail::keep(std::move(fallback)));
}

/// Fails the nearest boundary, with no need of exceptions. The caller goes on to its end.
void fail_region(std::string message, Site used = Site::current());

}  // namespace weft
