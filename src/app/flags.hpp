#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/spec/spec.hpp>

namespace weft::detail {

struct Flags {
  enum class Host : std::uint8_t { headless, desktop };

  std::string spec;
  std::vector<spec::Step> script;  ///< with the wait at its end
  std::string snapshot;
  bool tree = false;
  bool serve = false;  ///< for `weft test` alone

  Host host = Host::headless;
  std::size_t bench = 0;
  std::uint64_t fail_allocation = 0;
  bool boxes = false;
  bool trace = false;
  bool dark = false;
  bool high_contrast = false;
  bool reduced_motion = false;
  double scale = 1;

  bool runs_specs() const { return serve || !spec.empty(); }
  bool opens_window() const { return !runs_specs() && script.empty() && snapshot.empty() && !tree; }
};

inline constexpr std::string_view flag_help =
    "  --weft-spec=FILE      run one spec, and print its result as JSON\n"
    "  --weft-script=STEPS   run steps first, such as 'click:Add;type:Hi;key:enter'\n"
    "  --weft-snapshot=PNG   paint the window into a file\n"
    "  --weft-tree           print the accessibility tree\n"
    "  --weft-host=HOST      with any of those: headless, or desktop, which is offscreen\n"
    "  --weft-dark           on that desktop: use the dark scheme\n"
    "  --weft-high-contrast  on that desktop: use high contrast\n"
    "  --weft-reduced-motion on that desktop: make animations jump\n"
    "  --weft-scale=N        on that desktop: paint N device pixels to a CSS pixel\n"
    "  --weft-wait=SECONDS   before a snapshot or a tree: let simulated time pass\n"
    "  --weft-bench=N        with a spec: replay its actions N times, and report times and "
    "counters\n"
    "  --weft-boxes          with a spec: report every element's box before each resize, and at "
    "the end\n"
    "  --weft-fail-allocation=N  with a spec: make the Nth allocation fail\n"
    "  --weft-trace          log the counters of each turn and frame";

/// Reads the arguments that start with "--weft-". The others are the app's.
std::expected<Flags, std::string> parse_flags(std::span<char* const> arguments,
                                              bool targets_desktop);

}  // namespace weft::detail
