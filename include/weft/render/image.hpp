#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

#include <weft/base/bitmap.hpp>
#include <weft/render/pixels.hpp>

namespace weft::render {

/// A larger image is refused as soon as its header has been read.
inline constexpr int max_image_side = 32767;
inline constexpr std::int64_t max_image_pixels = 1 << 26;

/// A PNG, JPEG or SVG file's pixels, turned as its EXIF data asks, or why there are none.
std::expected<Bitmap, std::string> decode_image(std::string_view bytes);

bool is_svg(std::string_view bytes);

/// An SVG file that `decode_image` takes, drawn anew at this size.
std::expected<Bitmap, std::string> draw_svg(std::string_view bytes, int width, int height);

/// A PNG file. With no pixels, which that format cannot hold, it is empty.
std::string encode_png(const Pixels& pixels);

}  // namespace weft::render
