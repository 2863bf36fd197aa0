#include "site.hpp"

#include <fstream>
#include <iterator>

#include <weft/base/media_type.hpp>
#include <weft/services/url.hpp>

namespace weft::drivers {

std::optional<SiteFile> read_site_file(const std::filesystem::path& site,
                                       std::string_view url_path) {
  std::string wanted = url_decode(url_path.substr(0, url_path.find_first_of("?#")));
  if (wanted.ends_with('/')) wanted += "index.html";
  // From the root, so that no ".." is left.
  wanted = std::filesystem::path(wanted).lexically_normal();

  for (std::size_t slash = 0; slash != std::string::npos; slash = wanted.find('/', slash + 1)) {
    const std::filesystem::path file = site.native() + wanted.substr(slash);
    if (std::error_code ignored; !is_regular_file(file, ignored)) continue;
    std::ifstream stream(file, std::ios::binary);
    return SiteFile{media_type_of(file.native()), {std::istreambuf_iterator<char>(stream), {}}};
  }
  return std::nullopt;
}

}  // namespace weft::drivers
