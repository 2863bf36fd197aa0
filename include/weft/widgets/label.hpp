#pragma once

#include <cstdint>

namespace weft::ui {

/// Whether a control's label is drawn. Screen readers and specs get it either way.
enum class Label : std::uint8_t { shown, hidden };

}  // namespace weft::ui
