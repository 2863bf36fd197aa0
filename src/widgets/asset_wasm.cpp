#include <weft/widgets/asset.hpp>

#include <weft/base/memory.hpp>
#include <weft/services/url.hpp>

#include "asset_check.hpp"

namespace weft {
namespace {

/// The folder's URL and a line end. In development the names follow, with semicolons between.
constinit detail::StaticBuffer<char> from_page;

/// Takes what comes before the first `mark` off `text`, and the mark too.
std::string_view take_until(char mark, std::string_view& text) {
  const std::string_view start = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(start.size() + 1, text.size()));
  return start;
}

[[maybe_unused]] std::vector<std::string> split_names(std::string_view text) {
  std::vector<std::string> names;
  while (!text.empty()) names.emplace_back(take_until(';', text));
  return names;
}

}  // namespace

/// src/web/site/assets.js fills this room before anything else in the module runs.
// NOLINTNEXTLINE(misc-use-internal-linkage): it is an export.
extern "C" [[clang::export_name("weft_assets")]] char* weft_assets(std::size_t size) {
  return from_page.extend(size);
}

std::string asset(std::string_view name, Site site) {
  std::string_view told(from_page.begin(), from_page.size());
  std::string url(take_until('\n', told));
  if constexpr (development) {
    static const std::vector<std::string> declared = split_names(told);
    // A Worker is told nothing.
    if (!url.empty()) detail::check_asset(name, declared, site);
  }
  for (const char byte : name) url += byte == '/' ? "/" : url_encode({&byte, 1});
  return url;
}

}  // namespace weft
