#include <weft/runner/lock.hpp>

#include <algorithm>
#include <ostream>
#include <unordered_map>
#include <unordered_set>

#include <weft/runner/names.hpp>
#include <weft/runner/toml.hpp>

#include "escape.hpp"
#include "version.hpp"

namespace weft::runner {
namespace {

using Words = std::vector<std::string>;

/// The names that a lock file has used so far.
class Names {
 public:
  void add(const std::string& name, const TomlTable& entry, std::string_view key) {
    if (const auto fault = name_fault(name)) {
      entry.reject(key, in_quotes(name) + " is not a valid name: " + *fault);
    }
    if (!seen_.insert(name).second) entry.reject(key, name + " is listed twice");
  }

 private:
  std::unordered_set<std::string> seen_;
};

Words read_tags(const TomlTable& entry) {
  Words tags = entry.texts("tags");
  for (const std::string& tag : tags) {
    if (!is_tag(tag)) entry.reject("tags", in_quotes(tag) + " is neither feature nor !feature");
  }
  return tags;
}

std::string list_of(const Words& words) {
  std::string list;
  for (const std::string& word : words) list += (list.empty() ? "" : ", ") + in_quotes(word);
  return '[' + list + ']';
}

void write_list(std::string_view key, const Words& words, std::ostream& out) {
  if (!words.empty()) out << key << " = " << list_of(words) << '\n';
}

/// Every entry as a name with tags. A prefix is `prefix/*`, followed by the cases that it lists.
std::vector<Lock::Case> entries_of(const Lock& lock) {
  std::vector<Lock::Case> entries = lock.cases;
  for (const Lock::Generated& generated : lock.generated) {
    entries.push_back({generated.prefix + "/*", generated.tags});
    for (const std::string& leaf : generated.cases)
      entries.push_back({generated.name_of(leaf), {}});
  }
  return entries;
}

}  // namespace

Lock read_lock(const Path& file) {
  const TomlTable root = TomlTable::read(file);
  if (const std::string version = root.required_text("version"); version != format_version) {
    root.reject("version", unknown_version(version));
  }
  if (!root.has("suite")) root.reject("suite", "the table [suite] is missing");
  const TomlTable suite = root.table("suite");
  Lock lock{.suite = suite.required_text("name"),
            .artifact_sha256 = suite.text("artifact_sha256").value_or("")};

  Names names, prefixes;
  for (const TomlTable& entry : root.tables("case")) {
    lock.cases.push_back({entry.required_text("name"), read_tags(entry)});
    names.add(lock.cases.back().name, entry, "name");
  }
  for (const TomlTable& entry : root.tables("generated")) {
    const Lock::Generated& generated = lock.generated.emplace_back(
        entry.required_text("prefix"), read_tags(entry), entry.texts("cases"));
    // A prefix must be able to stand before a last segment.
    if (const auto fault = name_fault(generated.name_of("a"))) {
      entry.reject("prefix", in_quotes(generated.prefix) + " is not a valid prefix: " + *fault);
    }
    prefixes.add(generated.prefix, entry, "prefix");
    for (const std::string& leaf : generated.cases)
      names.add(generated.name_of(leaf), entry, "cases");
  }
  return lock;
}

void write_lock(const Lock& lock, std::ostream& out) {
  out << "# Every test of this project. Update it with `weft lock`.\n"
      << "version = " << in_quotes(format_version) << "\n\n"
      << "[suite]\nname = " << in_quotes(lock.suite) << '\n';
  if (!lock.artifact_sha256.empty()) {
    out << "artifact_sha256 = " << in_quotes(lock.artifact_sha256) << '\n';
  }
  for (const Lock::Case& entry : lock.cases) {
    out << "\n[[case]]\nname = " << in_quotes(entry.name) << '\n';
    write_list("tags", entry.tags, out);
  }
  for (const Lock::Generated& entry : lock.generated) {
    out << "\n[[generated]]\nprefix = " << in_quotes(entry.prefix) << '\n';
    write_list("tags", entry.tags, out);
    write_list("cases", entry.cases, out);
  }
}

std::vector<std::string> lock_differences(const Lock& locked, const Lock& found) {
  const std::vector<Lock::Case> before = entries_of(locked);
  std::unordered_map<std::string, const Lock::Case*> unmatched;
  for (const Lock::Case& entry : before) unmatched.emplace(entry.name, &entry);

  std::vector<std::string> differences;
  const Lock::Case* previous = nullptr;
  for (const auto& [name, tags] : entries_of(found)) {
    const auto match = unmatched.extract(name);
    if (!match) {
      differences.push_back("added: " + name);
      continue;
    }
    const Lock::Case* entry = match.mapped();
    if (entry->tags != tags) {
      differences.push_back("retagged: " + name + ", from " + list_of(entry->tags) + " to " +
                            list_of(tags));
    }
    if (previous && entry < previous) {
      differences.push_back("moved: " + name + " now comes after " + previous->name);
    }
    previous = entry;
  }
  for (const Lock::Case& entry : before) {
    if (unmatched.contains(entry.name)) differences.push_back("removed: " + entry.name);
  }
  return differences;
}

}  // namespace weft::runner
