#pragma once

#include <unistd.h>

#include <climits>
#include <string>
#include <string_view>

namespace weft {

/// The running program's own file, whatever link it was started through. Empty if that is unknown.
inline std::string program_path() {
  char buffer[PATH_MAX];
  const ssize_t size = readlink("/proc/self/exe", buffer, sizeof buffer);
  std::string_view path(buffer, size > 0 ? size : 0);
  // Linux adds this once a build or an upgrade has replaced the file.
  constexpr std::string_view replaced = " (deleted)";
  if (path.ends_with(replaced)) path.remove_suffix(replaced.size());
  return std::string(path);
}

/// Where a native program has its assets. It ends with a slash.
inline std::string asset_folder() { return program_path().append(".assets/"); }

}  // namespace weft
