#include <weft/widgets/asset.hpp>

#include <fts.h>

#include <weft/base/asset_folder.hpp>
#include <weft/base/owned.hpp>

#include "asset_check.hpp"

namespace weft {
namespace {

[[maybe_unused]] std::vector<std::string> sorted_files_in(std::string folder) {
  char* const roots[] = {folder.data(), nullptr};
  const Owned<FTS, fts_close> walk(fts_open(roots, FTS_LOGICAL, nullptr));
  std::vector<std::string> names;
  while (const FTSENT* entry = walk ? fts_read(walk.get()) : nullptr) {
    if (entry->fts_info == FTS_F) names.emplace_back(entry->fts_path + folder.size());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::string asset(std::string_view name, Site site) {
  if constexpr (development) {
    static const std::vector<std::string> declared = sorted_files_in(asset_folder());
    detail::check_asset(name, declared, site);
  }
  return asset_folder().append(name);
}

}  // namespace weft
