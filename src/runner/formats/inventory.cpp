#include "inventory.hpp"

#include <weft/runner/names.hpp>

namespace weft::runner {

Inventory::Inventory(const Path& file) : lock_(read_lock(file)) {
  for (const Lock::Case& entry : lock_.cases) {
    named_.emplace(names_.emplace_back(entry.name), &entry.tags);
  }
  for (const Lock::Generated& entry : lock_.generated) {
    prefixes_.emplace(entry.prefix, &entry);
    for (const std::string& leaf : entry.cases) {
      named_.emplace(names_.emplace_back(entry.name_of(leaf)), &entry.tags);
    }
  }
}

const Lock::Generated* Inventory::open_prefix_of(const std::string& name) const {
  if (lists(name) || name_fault(name)) return nullptr;
  for (std::string_view prefix = name; prefix.contains('/');) {
    prefix = prefix.substr(0, prefix.rfind('/'));
    if (const auto found = prefixes_.find(prefix); found != prefixes_.end()) {
      return found->second->cases.empty() ? found->second : nullptr;
    }
  }
  return nullptr;
}

const std::vector<std::string>* Inventory::tags_of(const std::string& name) const {
  if (const auto found = named_.find(name); found != named_.end()) return found->second;
  const Lock::Generated* prefix = open_prefix_of(name);
  return prefix ? &prefix->tags : nullptr;
}

}  // namespace weft::runner
