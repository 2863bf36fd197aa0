#include "palette.hpp"

#include <span>

namespace weft::screen {
namespace {

/// As CSS's `color-mix` with an opaque grey, which weighs each colour by its opacity.
std::uint32_t moved_towards(double level, std::uint32_t rgba) {
  constexpr double share = style::high_contrast_percent / 100.0;
  const double own = (rgba & 0xff) / 255.0 * (1 - share);
  std::uint32_t hex = 0;
  for (const int shift : {24, 16, 8}) {
    const double mixed = (((rgba >> shift & 0xff) * own) + (level * share)) / (own + share);
    hex = hex << 8 | static_cast<std::uint32_t>(mixed * 2 + 1) / 2;
  }
  return rgb(hex, own + share).light;
}

}  // namespace

Color strengthened(Color color) {
  if (color.token < style::first_ink) return color;
  return {.light = moved_towards(0, color.light), .dark = moved_towards(255, color.dark)};
}

void Palette::choose(const style::Term& term, const Palette& inherited) {
  if (term.property == style::Property::color_scheme) {
    scheme_ = static_cast<ColorScheme>(term.value);
    if (scheme_ == ColorScheme::inherit) scheme_ = inherited.scheme_;
  }
  if (term.property != style::Property::token) return;
  if (term.unit == style::Unit::keyword) {
    contrast_ = inherited.contrast_;
  } else if (term.token == 0) {
    contrast_ = term.value == 0 ? Contrast::normal : Contrast::high;
  } else {
    auto colors = recolored_ ? *recolored_ : std::vector<Color>();
    colors.push_back({.light = term.value, .dark = term.dark, .token = term.token});
    recolored_ = std::make_shared<const std::vector<Color>>(std::move(colors));
    hash_ = (hash_ * 31) + (std::size_t{term.value} << 32 | term.dark);
  }
}

Color Palette::color_of(const style::Term& term) const {
  Color color{.light = term.value, .dark = term.dark, .token = term.token};
  for (const Color& other : recolored_ ? *recolored_ : std::span<const Color>()) {
    if (other.token == color.token) color = other;
  }
  if (contrast_ == Contrast::high) color = strengthened(color);
  if (contrast_ == Contrast::normal) color.token = 0;
  if (scheme_ == ColorScheme::light) color.dark = color.light;
  if (scheme_ == ColorScheme::dark) color.light = color.dark;
  return color;
}

bool operator==(const Palette& a, const Palette& b) {
  return a.scheme_ == b.scheme_ && a.contrast_ == b.contrast_ &&
         (a.recolored_ == b.recolored_ ||
          (a.recolored_ && b.recolored_ && *a.recolored_ == *b.recolored_));
}

}  // namespace weft::screen
