#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/base/format.hpp>
#include <weft/services/files.hpp>

using Entry = weft::files::Entry;
using Entries = std::vector<Entry>;

inline bool is_folder(const Entry& entry) { return entry.kind == Entry::Kind::directory; }

inline std::string_view name_of(std::string_view path) {
  return path == "/" ? path : path.substr(path.rfind('/') + 1);
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

/// Folders come first.
inline std::pair<bool, std::string> name_key(const Entry& entry) {
  return {!is_folder(entry), lower_case(name_of(entry.path))};
}

inline std::string_view kind_of(const Entry& entry) {
  constexpr std::string_view names[] = {"File", "Folder", "Link", "Other"};
  return names[std::to_underlying(entry.kind)];
}

inline std::uint64_t size_of(const Entry& entry) {
  return entry.kind == Entry::Kind::file ? entry.size : 0;
}

inline std::string size_text(const Entry& entry) {
  if (entry.kind != Entry::Kind::file) return "";
  if (entry.size < 1000) return weft::concat(entry.size, " B");
  auto size = static_cast<double>(entry.size) / 1000;
  const char* prefix = "kMGTPE";
  for (; size >= 999.95; ++prefix) size /= 1000;
  return weft::concat(weft::fixed(size, 1), " ", *prefix, "B");
}

inline Entries named_like(Entries entries, std::string_view part) {
  std::erase_if(entries, [wanted = lower_case(part)](const Entry& entry) {
    return !lower_case(name_of(entry.path)).contains(wanted);
  });
  return entries;
}
