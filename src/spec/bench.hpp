#pragma once

#include <expected>

#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/run.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// Replays the spec's actions, without its checks. `options.replays` is at least 1.
std::expected<Bench, Failure> bench(const Spec& spec, Driver& driver, const RunOptions& options);

}  // namespace weft::spec
