#pragma once

#include <weft/screen/screen.hpp>

/// Where the pointer must go to reach an element. src/drivers/web/agent/pointer.js chooses alike.
namespace weft::drivers {

struct Spot {
  screen::Window* window = nullptr;
  geometry::Point at;

  friend bool operator==(const Spot&, const Spot&) = default;
};

/// A place where hit testing finds the element, if any is in view.
std::optional<Spot> spot_on(const screen::Screen& screen, const document::Node& element);

/// A place on the nearest thing around the element that has room beside it.
std::optional<Spot> spot_beside(const screen::Screen& screen, const document::Node& element);

/// Fails with "wrong-element", and says what keeps the pointer from the element.
[[noreturn]] void explain_no_spot(const screen::Screen& screen, const document::Node& element);

}  // namespace weft::drivers
