#pragma once

#include <weft/base/function.hpp>
#include <weft/view/view.hpp>

namespace weft::web {

/// Sets what the page gets each time that it mounts this module.
void set_app(FunctionRef<View()> app);

}  // namespace weft::web
