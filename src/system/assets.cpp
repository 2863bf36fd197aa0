#include <weft/system/assets.hpp>

#include <weft/base/asset_folder.hpp>
#include <weft/base/format.hpp>
#include <weft/services/url.hpp>

#include "disk.hpp"
#include "refusal.hpp"
#include "scheme.hpp"

namespace weft::system {
namespace {

/// As in a browser, white space is skipped and padding is optional.
std::optional<std::string> from_base64(std::string_view text) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned bits = 0;
  int held = 0;
  for (const char digit : text.substr(0, text.find_last_not_of("= \t\n\f\r") + 1)) {
    if (std::string_view(" \t\n\f\r").contains(digit)) continue;
    const std::size_t value = alphabet.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | value;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  const bool has_spare_digit = held == 6;
  return has_spare_digit ? std::nullopt : std::optional(std::move(bytes));
}

/// "data:TYPE[;base64],BODY"
std::optional<std::string> read_data_url(std::string_view url) {
  const std::size_t comma = url.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  std::string body = url_decode(url.substr(comma + 1));
  if (in_lower_case(url.substr(0, comma)).ends_with(";base64")) return from_base64(body);
  return body;
}

/// It ends with a slash.
std::string program_folder() {
  const std::string program = program_path();
  return program.substr(0, program.rfind('/') + 1);
}

}  // namespace

bool is_asset(std::string_view path) {
  const std::string folder = asset_folder();
  return path.starts_with(folder) && !path.substr(folder.size() - 1).contains("/.");
}

std::optional<std::string> load_asset(std::string_view source) {
  if (scheme_of(source) == "data") return read_data_url(source);
  if (source.contains('\0')) return std::nullopt;
  try {
    const OpenFile file(concat(source.starts_with('/') ? "" : program_folder(), source));
    return file.read_all(largest_asset);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

}  // namespace weft::system
