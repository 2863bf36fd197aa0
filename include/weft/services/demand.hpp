#pragma once

#include <weft/base/build.hpp>

/// Keeps the operating system's side of a service out of a shipped program that never asks for it.
/// The app's side of each sets a flag. Where that code is not linked, the optimiser sees that the
/// flag stays false, and drops what it guards.
namespace weft::detail {

enum class Service : unsigned char { files, http, storage };

template <Service>
inline constinit bool demanded = false;

/// Comes before each request.
template <Service service>
void demand() {
  if constexpr (!development) demanded<service> = true;
}

template <Service service>
bool is_demanded() {
  return development || demanded<service>;
}

}  // namespace weft::detail
