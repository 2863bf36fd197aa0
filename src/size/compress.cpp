#include <weft/size/compress.hpp>

#include <brotli/encode.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace weft::size {

bool is_compressible(std::string_view name) {
  constexpr std::string_view kinds[] = {".css", ".csv",  ".html",        ".ico", ".js",  ".json",
                                        ".map", ".md",   ".mjs",         ".otf", ".svg", ".ttf",
                                        ".txt", ".wasm", ".webmanifest", ".xml"};
  return std::ranges::any_of(kinds, [&](std::string_view kind) { return name.ends_with(kind); });
}

std::string brotli(std::string_view bytes) {
  std::size_t length = BrotliEncoderMaxCompressedSize(bytes.size());
  std::string packed(length, '\0');
  if (!BrotliEncoderCompress(BROTLI_MAX_QUALITY, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_GENERIC,
                             bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                             &length, reinterpret_cast<std::uint8_t*>(packed.data()))) {
    throw std::runtime_error("brotli could not compress a file");
  }
  packed.resize(length);
  return packed;
}

std::string gzip(std::string_view bytes) {
  constexpr int gzip_wrapper = 16;
  z_stream stream{};
  if (!std::in_range<int>(bytes.size()) ||
      deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_wrapper, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::runtime_error("zlib could not compress a file");
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);  // which cannot fail, given deflateBound's room
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace weft::size
