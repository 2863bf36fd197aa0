#pragma once

#include <cstdint>
#include <optional>

#include <weft/base/function.hpp>

/// The clock of all of a thread's animations. Its times are in milliseconds.
namespace weft::detail {

/// When an animation that starts now starts. Nothing if there must be none, which is reactive.
std::optional<double> animation_start();

enum class Lasting : std::uint8_t { finite, endless };

/// Calls `step` with each frame's time, until it returns false or the current scope ends. A finite
/// animation that must finish is given infinity. `step` must last as long as that scope.
void each_frame(Lasting lasting, FunctionRef<bool(double)> step);

}  // namespace weft::detail
