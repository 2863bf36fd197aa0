#pragma once

#if WEFT_DEVELOPMENT
#include <source_location>
#endif

namespace weft {

/// Whether this build counts work and names source lines in its errors.
inline constexpr bool development = WEFT_DEVELOPMENT;

#if WEFT_DEVELOPMENT
/// A place in the app's source, for errors to name. Functions take their caller's as a last
/// parameter, which an app leaves out.
using Site = std::source_location;
#else
/// A place in the app's source. Production builds carry none.
struct Site {
  static constexpr Site current() { return {}; }
};
#endif

}  // namespace weft
