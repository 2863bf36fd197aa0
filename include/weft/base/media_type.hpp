#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <weft/base/lower_case.hpp>

namespace weft {

/// The Content-Type with which a site's file is served, by its name.
inline const char* media_type_of(std::string_view name) {
  static constexpr std::pair<std::string_view, const char*> media_types[] = {
      {".avif", "image/avif"},
      {".css", "text/css; charset=utf-8"},
      {".gif", "image/gif"},
      {".html", "text/html; charset=utf-8"},
      {".ico", "image/x-icon"},
      {".jpeg", "image/jpeg"},
      {".jpg", "image/jpeg"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".mp3", "audio/mpeg"},
      {".mp4", "video/mp4"},
      {".otf", "font/otf"},
      {".pdf", "application/pdf"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".ttf", "font/ttf"},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".webm", "video/webm"},
      {".webmanifest", "application/manifest+json"},
      {".webp", "image/webp"},
      {".woff", "font/woff"},
      {".woff2", "font/woff2"},
  };

  const std::string lower = in_lower_case(name);
  for (const auto& [extension, type] : media_types) {
    if (lower.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

}  // namespace weft
