#pragma once

#include <cstdint>

#include <weft/widgets/theme.hpp>

namespace weft::ui {

/// What a colour says of a thing.
enum class Tone : std::uint8_t { neutral, accent, success, warning, danger };

/// The theme's colour for text in this tone.
constexpr Color tone_color(Tone tone) {
  switch (tone) {
    case Tone::accent: return theme::accent;
    case Tone::success: return theme::success;
    case Tone::warning: return theme::warning;
    case Tone::danger: return theme::danger;
    case Tone::neutral: break;
  }
  return theme::muted;
}

}  // namespace weft::ui
