#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include <weft/runner/supervisor.hpp>

#include "../paths.hpp"

namespace weft::devserver {

/// The files that the compilers and CMake have read, as Ninja recorded them. With another generator
/// there are none.
class Inputs {
 public:
  Inputs(const runner::Supervisor& supervisor, const Path& project)
      : supervisor_(supervisor), builds_(project / "build") {}

  /// Reads the records of a project's tree, and of the one that compiles. Gives every input.
  std::vector<Path> read(const Path& tree, const Path& compiling_tree);

  bool has_source_among(const Files& files) const;

  /// Ninja goes by dates. So it would miss a file that was saved while it was being compiled, or
  /// replaced by an older one, unless what was made from it is made to look older still.
  void outdate_what_reads(const Files& files) const;

 private:
  struct Readers {
    std::vector<std::size_t> outputs;
    bool is_source = false;
  };

  void read_listing(const Path& tree, std::vector<std::string> tool);

  const runner::Supervisor& supervisor_;
  Path builds_;
  std::vector<Path> outputs_;
  std::unordered_map<std::string, Readers> readers_;
  std::unordered_map<std::string, std::string> real_names_;
};

}  // namespace weft::devserver
