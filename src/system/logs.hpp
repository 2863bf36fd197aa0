#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>

#include "disk.hpp"
#include "requests.hpp"

namespace weft::system {

/// Answers `port::file_read_log`.
///
/// A position is enough to go on from, but three things need more, so the latest few keep their
/// file open: reading what a log gained just before it was rotated, telling a new file from an old
/// one whose inode it would reuse, and noticing a truncation after the log has grown back.
class Logs {
 public:
  port::Answer read(const Pending& request);

 private:
  struct Position {
    std::uint64_t device, inode, offset;

    friend bool operator==(const Position&, const Position&) = default;
  };

  struct Bookmark {
    Position position;
    OpenFile file;
    std::string last_bytes;  ///< those just before the position
  };

  using Bookmarks = std::list<Bookmark>;

  port::Answer go_on(Bookmarks::iterator mark, std::string_view change, bool superseded);

  Bookmarks bookmarks_;  ///< the latest first
};

}  // namespace weft::system
