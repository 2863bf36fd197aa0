#pragma once

namespace weft::detail {

/// Not constexpr: reaching it stops the compiler, which then shows the reason.
void misuse(const char* reason);

}  // namespace weft::detail
