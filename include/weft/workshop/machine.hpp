#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/process.hpp>

namespace weft::workshop {

/// A part of the work that has tools of its own.
enum class Part : std::uint8_t {
  building,
  weft_sources,
  web,
  desktop,
  browser,
  site_bundling,
  program_bundling,
  full
};

/// "building for the web"
std::string_view describe(Part part);

/// One thing that a part needs, as this machine has it.
struct Finding {
  std::string name;  ///< with the version that is needed, if that matters
  bool usable = false;
  std::string found;        ///< its version or its place; empty if it is not there
  std::string_view source;  ///< Debian's package, or a command that takes it from conda-forge
};

/// What installs those that are not usable, ready to print.
std::string remedy(std::span<const Finding> findings);

/// A part cannot be done on this machine. `what` ends with the remedy.
struct Lack : std::runtime_error {
  Lack(Part lacking, std::span<const Finding> findings);

  Part part;
  std::string summary;  ///< on one line: "needs clang++-22, wasm-ld"
};

/// A build tree's CMake cache, by name.
using Cache = std::map<std::string, std::string, std::less<>>;

/// Looks for tools where a build would.
class Machine {
 public:
  /// A `cache` may name other places for them.
  explicit Machine(const runner::Supervisor& supervisor, Cache cache = {})
      : supervisor_(supervisor), cache_(std::move(cache)) {}

  std::vector<Finding> examine(Part part) const { return look(part, true); }
  /// Throws `Lack` unless all is usable. It asks only for the versions that matter.
  void require(Part part) const;

  Finding compiler() const;
  /// What CXX should be, where it is not set and the default compiler is too old. Else empty.
  std::string better_compiler() const;

 private:
  std::vector<Finding> look(Part part, bool all_versions) const;
  Finding compiler(const std::vector<std::string>& command) const;
  Finding emscripten() const;
  std::vector<Finding> wasm_libraries() const;
  std::vector<Finding> desktop_libraries() const;
  std::string setting(std::string_view name, std::string_view otherwise) const;
  /// What a command prints if it succeeds.
  std::string ask(std::vector<std::string> arguments) const;

  const runner::Supervisor& supervisor_;
  Cache cache_;
};

}  // namespace weft::workshop
