#include "site.hpp"

#include <charconv>
#include <fstream>
#include <iterator>
#include <map>

namespace weft::drivers {
namespace {

/// Chromium tells other kinds by their content.
const std::map<std::string, std::string_view> media_types = {
    {".css", "text/css"},          {".html", "text/html"},        {".js", "text/javascript"},
    {".mjs", "text/javascript"},   {".json", "application/json"}, {".svg", "image/svg+xml"},
    {".wasm", "application/wasm"},
};

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at];
    if (byte == '%' && at + 2 < text.size()) {
      const char* digits = &text[at + 1];
      at += std::from_chars(digits, digits + 2, byte, 16).ptr - digits;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

}  // namespace

std::optional<SiteFile> read_site_file(const std::filesystem::path& site,
                                       std::string_view url_path) {
  std::string wanted = percent_decoded(url_path.substr(0, url_path.find_first_of("?#")));
  if (wanted.ends_with('/')) wanted += "index.html";
  // From the root, so that no ".." is left.
  wanted = std::filesystem::path(wanted).lexically_normal();

  for (std::size_t slash = 0; slash != std::string::npos; slash = wanted.find('/', slash + 1)) {
    const std::filesystem::path file = site.native() + wanted.substr(slash);
    if (std::error_code ignored; !is_regular_file(file, ignored)) continue;
    const auto type = media_types.find(file.extension());
    std::ifstream stream(file, std::ios::binary);
    return SiteFile{type == media_types.end() ? "application/octet-stream" : type->second,
                    {std::istreambuf_iterator<char>(stream), {}}};
  }
  return std::nullopt;
}

}  // namespace weft::drivers
