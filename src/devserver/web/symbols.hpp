#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/supervisor.hpp>

#include "../paths.hpp"

namespace weft::devserver {

struct Frame {
  std::string function;
  std::string place;    ///< "main.cpp:3:7"
  bool is_own = false;  ///< it is in the project, not in a library
};

/// For each offset in a Wasm module, the functions that were running there, innermost first: all
/// but the last were inlined. There are none where the module's DWARF does not say, or LLVM is
/// missing.
std::vector<std::vector<Frame>> symbolise(const runner::Supervisor& supervisor,
                                          std::string_view module,
                                          std::span<const std::uint32_t> offsets,
                                          const Path& project);

}  // namespace weft::devserver
