#include "picture.hpp"

#include <algorithm>
#include <expected>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/render/image.hpp>

namespace weft::screen {
namespace {

constexpr Color broken_color = rgb(0x808080, 0.2);
constexpr const char* unreadable =
    "it cannot be read. The desktop takes a data: URL, or the path of a file of up to 64 MiB, "
    "which may be from the program's folder";
constexpr std::int64_t most_stretched_pixels = 3840 * 2160;

Image read_image(Surroundings& surroundings, std::string_view source) {
  if (source.empty()) return {};
  std::optional<std::string> bytes = surroundings.load(source);
  auto decoded = bytes ? render::decode_image(*bytes) : std::unexpected(unreadable);
  if (decoded) return {std::move(*decoded), render::is_svg(*bytes) ? std::move(*bytes) : ""};
  warn({"broken-image: \"", source.substr(0, 200), "\" is not shown: ", decoded.error()});
  return {};
}

}  // namespace

std::shared_ptr<const Image> Album::open(const std::string& source) {
  if (open_.size() >= sweep_at_) {
    std::erase_if(open_, [](const auto& entry) { return entry.second.expired(); });
    sweep_at_ = std::max(sweep_at_, 2 * open_.size());
  }
  std::weak_ptr<const Image>& known = open_[source];
  auto image = known.lock();
  if (!image) known = image = std::make_shared<const Image>(read_image(surroundings_, source));
  return image;
}

void Picture::read(const Box& box, text::Fonts& fonts) {
  auto image = album_.open(std::string(box.node->attribute("src").value_or("")));
  if (std::exchange(image_, image) != image) stretched_ = {};
  const std::string_view alt = box.node->attribute("alt").value_or("");
  alt_.reset();
  if (image_->width == 0 && !alt.empty()) alt_.emplace(fonts).set(alt, box.look->text_format());
}

const Bitmap& Picture::stretched_to(int width, int height) {
  const auto has_size = [&](const Bitmap& one) {
    return one.width == width && one.height == height;
  };
  const std::int64_t count = std::int64_t{width} * height;
  if (has_size(*image_) || count > most_stretched_pixels) return *image_;
  if (has_size(stretched_)) return stretched_;
  if (!image_->svg.empty() && (width > image_->width || height > image_->height)) {
    auto drawn = render::draw_svg(image_->svg, width, height);
    if (drawn) return stretched_ = std::move(*drawn);
  }

  render::DisplayList list;
  list.image(*image_, {{.width = float(width), .height = float(height)}});
  render::Pixels pixels;
  pixels.reshape(width, height);
  render::Rasterizer(1).paint(list, pixels, {.width = width, .height = height});
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels.words.data());
  return stretched_ = {.format = Bitmap::Format::color,
                       .width = width,
                       .height = height,
                       .bytes = {bytes, bytes + (count * sizeof(std::uint32_t))}};
}

Picture::Extent Picture::extent_at(double width) {
  if (alt_) {
    alt_->wrap_to(width);
    return {.height = alt_->height(), .baseline = alt_->height()};
  }
  const double height = image_->width > 0 ? width * image_->height / image_->width : 0;
  return {.height = height, .baseline = height};
}

Picture::Fit Picture::fit(Box& box) {
  if (alt_) alt_->wrap_to(box.content_box().width);
  return {.ink = box.content_box()};
}

void Picture::paint(Canvas& canvas, const Box& box, Point corner) {
  const Rect room = box.content_box();
  const render::RoundedRect shape =
      canvas.snap(room + corner, box.radius() - std::max(room.x, room.y));
  if (shape.rect.empty()) return;
  if (image_->width > 0) {
    canvas.list.image(stretched_to(int(shape.rect.width), int(shape.rect.height)), shape);
  } else {
    canvas.list.fill(shape, canvas.pick(broken_color));
  }
  if (!alt_) return;
  canvas.list.push_clip(shape);
  alt_->add_glyphs(canvas.start_text(corner + Point{room.x, room.y}), canvas.glyphs);
  for (const text::Glyph& glyph : canvas.glyphs) canvas.add_glyph(glyph, box.look->heritage.color);
  canvas.list.pop_clip();
}

}  // namespace weft::screen
