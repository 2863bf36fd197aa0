#pragma once

#include <cstdint>
#include <ctime>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace weft::bundle {

struct Entry {
  enum class Kind : std::uint8_t { file, program, link, folder };

  std::string bytes;  ///< for a link, what it points to
  Kind kind = Kind::file;
};

/// By relative path. Folders are implied.
using Tree = std::map<std::string, Entry>;

/// The time of every entry: SOURCE_DATE_EPOCH, or else a fixed one.
std::time_t archive_time();

/// In order, with each folder, and owned by root. `top` is a folder to put it all in, as in "./".
std::string tar(const Tree& tree, const std::string& top);
std::string tar_xz(const Tree& tree, const std::string& top);

/// An `ar` archive of these names and bytes, in this order.
std::string ar(const std::vector<std::pair<const char*, std::string>>& members);

}  // namespace weft::bundle
