#include <weft/text/font.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine.hpp"
#include "line_box.hpp"
#include "sizes.hpp"

namespace weft::text {
namespace {

constexpr std::size_t max_remembered_metrics = 1024;

/// By Chromium's rules, which leave the font's own advice on lines aside.
FontMetrics metrics_of(const Face& face, const Font& font) {
  const double size = used_size(font);
  const LineBox letters = LineBox::of_letters(face, font);
  const double average = face.proportions().average_width * size;
  const double thickness = std::max(1.0, size / 10);
  return {.ascent = letters.above,
          .descent = letters.below,
          .normal_line_height = LineBox::of(face, {.font = font}).height(),
          .average_width = std::max(average, std::round(average)),
          .max_width = std::round(face.proportions().max_width * size),
          .underline_offset = std::ceil(thickness / 2),
          .strike_offset = -letters.above / 3 - thickness / 2,
          .line_thickness = std::floor(thickness)};
}

}  // namespace

double FontMetrics::field_width(int columns) const {
  return std::ceil(average_width * columns + std::max(0.0, max_width - average_width));
}

double FontMetrics::area_width(int columns) const { return std::ceil(average_width * columns); }

Fonts::Fonts() : engine_(std::make_unique<Engine>()) {}
Fonts::~Fonts() = default;

const FontMetrics& Fonts::metrics(const Font& font) {
  const Face& face = *engine_->catalog.typeface(font).primary;
  const auto [place, is_new] = engine_->metrics.try_emplace(
      std::uint64_t{face.id()} << 32 | std::bit_cast<std::uint32_t>(used_size(font)));
  if (is_new) place->second = metrics_of(face, font);
  return place->second;
}

bool Fonts::trim() {
  if (engine_->metrics.size() > max_remembered_metrics) engine_->metrics.clear();
  return engine_->glyphs.trim();
}

}  // namespace weft::text
