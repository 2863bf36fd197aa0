#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include <weft/base/bitmap.hpp>
#include <weft/screen/screen.hpp>

#include "box.hpp"

namespace weft::screen {

/// An image at its own size.
struct Image : Bitmap {
  std::string svg;  ///< the file, if it is a drawing, which stays sharp at any size
};

/// Decodes each source once, for as long as something shows it.
class Album {
 public:
  explicit Album(Surroundings& surroundings) : surroundings_(surroundings) {}

  /// An image that cannot be read is reported, and has no pixels.
  std::shared_ptr<const Image> open(const std::string& source);

 private:
  Surroundings& surroundings_;
  std::unordered_map<std::string, std::weak_ptr<const Image>> open_;
  std::size_t sweep_at_ = 64;
};

/// An `img`, or its `alt` text if it is broken.
class Picture final : public Leaf {
 public:
  explicit Picture(Album& album) : album_(album) {}

  void read(const Box& box, text::Fonts& fonts);

  Kind kind() override { return Kind::image; }
  double natural_ratio() override {
    return image_->height > 0 ? 1.0 * image_->width / image_->height : 0;
  }
  double min_content_width() override { return max_content_width(); }
  double max_content_width() override { return alt_ ? alt_->max_content_width() : image_->width; }
  Extent extent_at(double width) override;

  Fit fit(Box& box) override;
  void paint(Canvas& canvas, const Box& box, Point corner) override;

 private:
  /// The image at this many device pixels. Resampling is too slow to repeat for each frame.
  const Bitmap& stretched_to(int width, int height);

  Album& album_;
  std::shared_ptr<const Image> image_;
  Bitmap stretched_;
  std::optional<text::Paragraph> alt_;
};

}  // namespace weft::screen
