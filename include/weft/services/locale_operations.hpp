#pragma once

#include <weft/services/operations.hpp>

// A host that cannot answer these, such as a spec's, is in en-US and UTC.
namespace weft::port {

/// call: -> each member of a `Locale` in order, with a field for each name
inline constexpr Operation locale_get = "weft/locale/get";
/// call: whole ms since 1970 -> the seconds by which the user's clocks are then ahead of UTC
inline constexpr Operation locale_utc_offset = "weft/locale/utc-offset";

}  // namespace weft::port
