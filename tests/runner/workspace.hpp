#pragma once

#include <string>
#include <vector>

#include <weft/runner/process.hpp>

#include "spec/scratch.hpp"

namespace weft::runner {

/// A temporary folder in which to run the real `weft`, or any other program.
class Workspace : public Scratch {
 public:
  /// Runs a program here to its end, with its streams apart and nothing left out of them.
  Finished run(std::vector<std::string> arguments) const;
  Finished weft(std::vector<std::string> arguments) const;
  /// Runs a shell command, in which `weft` is on PATH.
  Finished shell(const std::string& command) const { return run({"sh", "-c", command}); }

  std::string read(const std::string& name) const { return read_bytes(path(name)); }
  bool has(const std::string& name) const { return std::filesystem::exists(path(name)); }

  /// Added to each program's environment.
  std::vector<std::string> env;
};

}  // namespace weft::runner
