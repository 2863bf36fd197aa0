#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace weft::drivers {

struct SiteFile {
  std::string_view media_type;
  std::string bytes;
};

/// The file that a URL's path names, if the site has one. A site that was built for a base path
/// asks for its files beneath that, so leading folders that it does not have are passed over.
std::optional<SiteFile> read_site_file(const std::filesystem::path& site,
                                       std::string_view url_path);

}  // namespace weft::drivers
