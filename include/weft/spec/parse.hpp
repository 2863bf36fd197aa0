#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

#include <weft/spec/spec.hpp>

namespace weft::spec {

inline constexpr std::size_t max_file_size = std::size_t{1} << 20;
inline constexpr int max_nesting = 64;

struct ParseError {
  Position position;
  std::string message;
};

std::expected<Spec, ParseError> parse(std::string_view source);
std::expected<Spec, ParseError> parse_file(const std::string& path);

}  // namespace weft::spec
