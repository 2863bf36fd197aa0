#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "requests.hpp"
#include "storage_file.hpp"

namespace weft::system {

/// An area of storage in memory, which is all that session storage is.
class StorageArea {
 public:
  using Value = std::optional<std::string_view>;

  StorageArea() = default;
  explicit StorageArea(StoredValues values);

  Value get(std::string_view key) const;

  /// No value removes the key. It is refused if the area would grow past its quota.
  void put(std::string_view key, Value value);

  const StoredValues& values() const { return values_; }

 private:
  StoredValues values_;
  std::size_t size_ = 0;
};

/// An area that follows its file. It fails as `resource_limit` or `unavailable`, as a page's does.
class LocalStorage {
 public:
  LocalStorage(Loop& loop, std::string_view app) : loop_(loop), file_(app) {}

  StorageArea::Value get(std::string_view key);
  void put(std::string_view key, StorageArea::Value value);
  void watch(const Request& request);

 private:
  void refresh();
  void reload();
  void look_again();

  Loop& loop_;
  StorageFile file_;
  StorageArea area_;
  Descriptor changes_;
  Watches watches_;
};

}  // namespace weft::system
