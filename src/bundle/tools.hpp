#pragma once

#include <string>
#include <vector>

#include <weft/runner/process.hpp>

#include "contents.hpp"

namespace weft::bundle {

/// A program that bundling runs, and Debian's package of it.
struct Tool {
  const char* name;
  const char* package;
};

inline constexpr Tool wasm_opt{"wasm-opt", "binaryen"};
inline constexpr Tool readelf{"readelf", "binutils"};
inline constexpr Tool strip{"strip", "binutils"};
inline constexpr Tool dpkg_shlibdeps{"dpkg-shlibdeps", "dpkg-dev"};
inline constexpr Tool git{"git", "git"};

bool is_installed(Tool tool);

/// Throws, saying what to install, if it is missing.
void require(Tool tool);

/// Runs tools in one folder.
struct Bench {
  /// Gives what the tool prints. If it fails, throws a `Refusal` of `meaning` and its complaint.
  std::string output_of(Tool tool, std::vector<std::string> arguments,
                        const std::string& meaning) const;
  runner::Finished run(Tool tool, std::vector<std::string> arguments) const;

  const runner::Supervisor& supervisor;
  Path folder;
};

}  // namespace weft::bundle
