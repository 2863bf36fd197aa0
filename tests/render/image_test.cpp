#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gtest/gtest.h>

#include <cstring>

#include <weft/render/image.hpp>

#include "scene.hpp"

namespace weft::render::testing {
namespace {

Pixels pixels_of(const Bitmap& bitmap) {
  Pixels pixels = blank(bitmap.width, bitmap.height);
  std::memcpy(pixels.words.data(), bitmap.bytes.data(), bitmap.bytes.size());
  return pixels;
}

/// 32 by 16, with a white left half and a black right half.
std::string halves_jpeg() {
  GdkPixbuf* const pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 32, 16);
  gdk_pixbuf_fill(pixbuf, 0);
  for (int y = 0; y < 16; ++y) std::memset(gdk_pixbuf_get_pixels(pixbuf) + (y * 96), 255, 48);
  char* bytes = nullptr;
  gsize size = 0;
  gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, "jpeg", nullptr, nullptr);
  const std::string file(bytes, size);
  g_free(bytes);
  g_object_unref(pixbuf);
  return file;
}

std::string svg_of_side(const std::string& side) {
  return "<svg xmlns='http://www.w3.org/2000/svg' width='" + side + "' height='" + side +
         "'><rect width='2' height='4' fill='red'/></svg>";
}

std::string refusal_of(std::string_view file) { return decode_image(file).error_or("decoded"); }

TEST(Image, APngKeepsEveryPixel) {
  const Pixels pixels = pixels_of(Dice(5).bitmap(Bitmap::Format::color, 60));
  EXPECT_EQ(pixels_of(decode_image(encode_png(pixels)).value()), pixels);
  EXPECT_EQ(encode_png({}), "");
}

TEST(Image, AJpegIsTurnedAsItsExifDataAsks) {
  std::string file = halves_jpeg();
  const Pixels stored = pixels_of(decode_image(file).value());
  EXPECT_EQ(stored.width, 32);
  EXPECT_EQ(stored.at(2, 12), 0xFFFFFFFF);

  // One tag, orientation, whose value 6 is a quarter turn clockwise.
  constexpr char exif[] =
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  file.insert(2, exif, sizeof exif - 1);
  const Pixels turned = pixels_of(decode_image(file).value());
  ASSERT_EQ(turned.height, 32);
  EXPECT_EQ(turned.at(12, 2), 0xFFFFFFFF);
  EXPECT_EQ(turned.at(2, 29), 0xFF000000);
}

TEST(Image, AnSvgIsDrawnAtItsOwnSize) {
  const Pixels pixels = pixels_of(decode_image("\n" + svg_of_side("4")).value());
  ASSERT_EQ(pixels.width, 4);
  EXPECT_EQ(pixels.at(1, 3), 0xFFFF0000);
  EXPECT_EQ(pixels.at(2, 3), 0);
}

TEST(Image, OtherFilesAreRefused) {
  for (const char* file : {"", "hello", "GIF89a"}) {
    EXPECT_EQ(refusal_of(file), "it is not a PNG, JPEG or SVG file");
  }
  EXPECT_FALSE(decode_image("<html>Not found</html>"));
}

TEST(Image, ABrokenFileGivesAReasonOrAWholeBitmap) {
  Dice dice(6);
  const std::string png = encode_png(pixels_of(dice.bitmap(Bitmap::Format::color, 30)));
  for (const std::string& file : {png, halves_jpeg(), svg_of_side("4")}) {
    EXPECT_FALSE(decode_image(file.substr(0, 20))) << file.substr(0, 4);
    EXPECT_FALSE(decode_image(file.substr(0, file.size() / 2))) << file.substr(0, 4);
    for (int round = 0; round < 40; ++round) {
      std::string broken =
          file.substr(0, dice.one_in(2) ? file.size() : dice.whole(1, file.size()));
      broken[dice.whole(0, broken.size() - 1)] ^= 1 << dice.whole(0, 7);
      if (const auto bitmap = decode_image(broken)) {
        EXPECT_EQ(bitmap->bytes.size(), 4 * bitmap->width * bitmap->height);
      } else {
        EXPECT_NE(bitmap.error(), "");
      }
    }
  }
}

TEST(Image, OneThatIsTooLargeIsRefusedByItsHeader) {
  const std::string limit = " pixels is over the limit of 32767 on a side and 67 million in all";
  std::string jpeg = halves_jpeg();
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x75\x30\x75\x30");
  EXPECT_EQ(refusal_of(jpeg), "30000 by 30000" + limit);
  EXPECT_EQ(refusal_of(svg_of_side("30000")), "30000 by 30000" + limit);

  // A size, and the checksum of the header that holds it.
  std::string png = encode_png(blank(1, 1));
  png.replace(16, 17, std::string("\0\0\x75\x30\0\0\x75\x30\x08\x06\0\0\0\x66\x27\xF8\xBA", 17));
  EXPECT_EQ(refusal_of(png), "30000 by 30000" + limit);
}

}  // namespace
}  // namespace weft::render::testing
