#pragma once

#include <optional>

#include <weft/base/fork_request.hpp>

namespace weft::detail {

/// Forks for each request on standard input. It returns in each child, with the spec to run, and at
/// last in the server, with none.
std::optional<ForkRequest::Task> serve_forks();

}  // namespace weft::detail
