#pragma once

#include <concepts>
#include <string>
#include <utility>

#include <weft/base/function.hpp>
#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/view.hpp>

namespace weft::ui {

/// One part of `tabs` or of an `accordion`: `{"Billing", billing_view}`.
struct Section {
  /// `make` runs each time that the section is shown, and what it made ends when that is hidden.
  template <class F>
  Section(Prop<std::string> name, F make, Prop<bool> unavailable = false)
      : title(name), content(kept(std::move(make))), disabled(unavailable) {}

  Prop<std::string> title;      ///< of its tab or header
  FunctionRef<View()> content;  ///< lasts as long as the scope that made the section
  Prop<bool> disabled;          ///< while it holds, the user cannot choose the section

 private:
  template <class F>
  static FunctionRef<View()> kept(F make) {
    static_assert(std::invocable<F&>,
                  "weft: a section takes a function, such as [=] { return ui::text(\"Hi\"); }");
    return detail::keep([make = std::move(make)]() mutable {
      if constexpr (std::invocable<F&>)
        return View(make());
      else
        return View();
    });
  }
};

}  // namespace weft::ui
