#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace weft::test {

enum class Colour : std::uint8_t { red, green };

constexpr auto json_names(Colour /*unused*/) { return std::array{"red", "green"}; }

/// Has a member of each everyday shape, and holds others of its kind.
struct Record {
  std::string text;
  bool flag = false;
  std::int64_t whole = 0;
  std::uint64_t natural = 0;
  double real = 0;
  float single = 0;
  Colour colour = Colour::red;
  std::optional<std::int16_t> maybe;
  std::map<std::string, std::string> table;
  std::pair<std::uint8_t, bool> pair;
  std::vector<Record> children;

  bool operator==(const Record&) const = default;
};

}  // namespace weft::test
