#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/runner/lock.hpp>

namespace weft::runner {

using Tags = std::span<const std::string>;

/// A lock file, arranged to say quickly which names it allows and what their tags are.
class Inventory {
 public:
  explicit Inventory(const Path& file);
  Inventory(const Inventory&) = delete;
  Inventory& operator=(const Inventory&) = delete;

  const Lock& lock() const { return lock_; }

  /// The cases that it names, generated ones included.
  const std::vector<std::string>& names() const { return names_; }
  bool lists(const std::string& name) const { return named_.contains(name); }

  /// The longest prefix that a valid name falls under, if that one does not list its cases.
  const Lock::Generated* open_prefix_of(const std::string& name) const;

  /// Null if the lock file does not allow the name.
  const std::vector<std::string>* tags_of(const std::string& name) const;

 private:
  Lock lock_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, const std::vector<std::string>*> named_;
  std::unordered_map<std::string_view, const Lock::Generated*> prefixes_;
};

}  // namespace weft::runner
