#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "disk.hpp"

namespace weft::system {

using StoredValues = std::map<std::string, std::string, std::less<>>;

/// The file that holds an app's local storage, which other processes may be using too.
class StorageFile {
 public:
  explicit StorageFile(std::string_view app);

  /// Makes the folder if need be.
  const std::string& folder() const;

  /// Keeps other processes from changing the file while the result lives.
  [[nodiscard]] Descriptor lock() const;

  /// Whether it is other than what was last loaded or saved. This needs no lock.
  bool changed() const;

  /// These need the lock. A damaged file is set aside, and counts as empty.
  StoredValues load();
  void save(const StoredValues& values);

 private:
  void set_aside(std::string_view fault) const;

  std::string folder_, path_;
  /// Holding it open keeps its inode from being given to a later version.
  std::optional<OpenFile> known_;
  struct stat known_status_{};
};

}  // namespace weft::system
