#pragma once

#include <weft/widgets/date_picker.hpp>

namespace weft::ui {

/// It is reactive.
Date nearest_within(const detail::DateLimits& limits, Date date);

/// A month's days, under its name and buttons to its neighbours. The chosen day, or else today,
/// takes the focus. `choose` must last as long as the current scope.
Box calendar(Readable<std::optional<Date>> chosen, detail::DateLimits limits,
             FunctionRef<void(Date)> choose);

}  // namespace weft::ui
