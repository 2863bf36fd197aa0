#pragma once

#include <cstddef>
#include <expected>

#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// Replays the spec's actions, without its checks. `replays` is at least 1.
std::expected<Bench, Failure> bench(const Spec& spec, Driver& driver, std::size_t replays);

}  // namespace weft::spec
