#include <weft/render/image.hpp>

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cstring>

#include <weft/base/owned.hpp>

namespace weft::render {
namespace {

/// Only these loaders ever see a file, whichever others are installed.
const char* loader_for(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  if (bytes.starts_with("\xFF\xD8")) return "jpeg";
  return is_svg(bytes) ? "svg" : nullptr;
}

void refuse_if_large(GdkPixbufLoader* loader, int width, int height, std::string* refusal) {
  if (width <= max_image_side && height <= max_image_side &&
      std::int64_t{width} * height <= max_image_pixels) {
    return;
  }
  *refusal = std::to_string(width) + " by " + std::to_string(height) +
             " pixels is over the limit of 32767 on a side and 67 million in all";
  // Asked for no pixels, a loader stops.
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

void count_rows(GdkPixbufLoader* /*loader*/, int /*x*/, int y, int /*width*/, int height,
                int* rows) {
  *rows = std::max(*rows, y + height);
}

Bitmap bitmap_of(const GdkPixbuf* pixbuf) {
  Bitmap bitmap{.format = Bitmap::Format::color,
                .width = gdk_pixbuf_get_width(pixbuf),
                .height = gdk_pixbuf_get_height(pixbuf)};
  bitmap.bytes = std::vector<std::uint8_t>(std::size_t{4} * bitmap.width * bitmap.height);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  std::uint8_t* out = bitmap.bytes.data();
  for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
    const std::uint8_t* in =
        gdk_pixbuf_read_pixels(pixbuf) + (row * gdk_pixbuf_get_rowstride(pixbuf));
    for (int left = bitmap.width; left > 0; --left, in += channels, out += 4) {
      const std::uint32_t alpha = channels == 4 ? in[3] : 255;
      const auto scaled = [&](int channel) { return ((in[channel] * alpha) + 127) / 255; };
      const std::uint32_t word = (alpha << 24) | (scaled(0) << 16) | (scaled(1) << 8) | scaled(2);
      std::memcpy(out, &word, sizeof word);
    }
  }
  return bitmap;
}

/// With no width, it keeps the image's own size.
std::expected<Bitmap, std::string> decode_at(std::string_view bytes, int width, int height) {
  const char* const type = loader_for(bytes);
  if (type == nullptr) return std::unexpected("it is not a PNG, JPEG or SVG file");

  std::string refusal;
  int rows = 0;
  GError* error = nullptr;
  const Owned<GdkPixbufLoader, g_object_unref> loader(
      gdk_pixbuf_loader_new_with_type(type, &error));
  if (loader) {
    if (width > 0) gdk_pixbuf_loader_set_size(loader.get(), width, height);
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(refuse_if_large), &refusal);
    g_signal_connect(loader.get(), "area-updated", G_CALLBACK(count_rows), &rows);
    // A write that fails closes the loader itself.
    if (gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                bytes.size(), &error) != 0) {
      gdk_pixbuf_loader_close(loader.get(), &error);
    }
  }
  const Owned<GError, g_error_free> failure(error);
  if (!refusal.empty()) return std::unexpected(refusal);
  if (failure) return std::unexpected(failure->message);
  GdkPixbuf* const stored = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (stored == nullptr || rows < gdk_pixbuf_get_height(stored)) {
    return std::unexpected("it ends before its last row");
  }

  const Owned<GdkPixbuf, g_object_unref> upright(gdk_pixbuf_apply_embedded_orientation(stored));
  if (!upright) return std::unexpected("there is no memory to turn it");
  return bitmap_of(upright.get());
}

}  // namespace

std::expected<Bitmap, std::string> decode_image(std::string_view bytes) {
  return decode_at(bytes, 0, 0);
}

std::expected<Bitmap, std::string> draw_svg(std::string_view bytes, int width, int height) {
  return decode_at(bytes, width, height);
}

bool is_svg(std::string_view bytes) {
  const std::size_t start = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return start != std::string_view::npos && bytes[start] == '<';
}

std::string encode_png(const Pixels& pixels) {
  if (pixels.words.empty()) return {};
  // Cairo only reads them.
  auto* const data =
      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.words.data()));
  const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
      data, CAIRO_FORMAT_ARGB32, pixels.width, pixels.height, pixels.width * 4));
  const auto append = [](void* file, const unsigned char* bytes, unsigned size) noexcept {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  };
  std::string file;
  cairo_surface_write_to_png_stream(surface.get(), append, &file);
  return file;
}

}  // namespace weft::render
