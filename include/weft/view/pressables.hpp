#pragma once

#include <weft/base/function.hpp>
#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>

namespace weft {

/// Calls `visit` with each button, link, checkbox and switch in a view that is being made, in
/// order, and with whether that is neither disabled nor hidden. It passes over what is in a region,
/// and any element that has its own `tab_index`. This is how a container shares out the keyboard's
/// focus.
///
///     View unreachable(View controls) {
///       for_each_pressable(controls, [](Box control, Readable<bool>) { control.tab_index(-1); });
///       return controls;
///     }
void for_each_pressable(View view, FunctionRef<void(Box control, Readable<bool> usable)> visit);

}  // namespace weft
