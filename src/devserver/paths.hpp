#pragma once

#include <sys/stat.h>

#include <set>
#include <string>

#include <weft/runner/files.hpp>

namespace weft::devserver {

using runner::Path;

/// Absolute, and with no symbolic links.
using Files = std::set<Path>;

inline bool is_within(const Path& file, const Path& folder) {
  return file == folder || file.native().starts_with((folder / "").native());
}

/// Without symbolic links, as far as it exists.
inline Path resolved(const Path& file) {
  std::error_code problem;
  const Path real = weakly_canonical(file, problem);
  return problem ? file.lexically_normal() : real;
}

/// Relative to the project, if it is in it.
inline std::string shown(const Path& file, const Path& project) {
  return is_within(file, project) ? file.lexically_relative(project) : file;
}

/// Changes whenever the file is written, even by a copy that keeps its date.
inline std::string stamp_of(const Path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return std::to_string(status.st_ctim.tv_sec) + '.' + std::to_string(status.st_ctim.tv_nsec) +
         ' ' + std::to_string(status.st_size);
}

}  // namespace weft::devserver
