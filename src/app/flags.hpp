#pragma once

#include <cstddef>
#include <expected>
#include <span>
#include <string>
#include <string_view>

namespace weft::detail {

struct Flags {
  std::string spec;
  std::size_t bench = 0;
  bool tree = false;
  bool trace = false;
  bool serve = false;  ///< for `weft test` alone
};

inline constexpr std::string_view flag_help =
    "  --weft-spec=FILE  run one spec, and print its result as JSON\n"
    "  --weft-tree       print the accessibility tree: at the start, or after the spec\n"
    "  --weft-trace      with either: log each turn's counters\n"
    "  --weft-bench=N    with a spec: replay its actions N times, and report times and counters";

/// Reads the arguments that start with "--weft-". The others are the app's.
std::expected<Flags, std::string> parse_flags(std::span<char* const> arguments);

}  // namespace weft::detail
