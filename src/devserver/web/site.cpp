#include "site.hpp"

#include <algorithm>

#include <weft/base/lower_case.hpp>

namespace weft::devserver {

Site::Site(const Path& folder, const Site& last) {
  const std::hash<std::string> hash;
  const Path root = canonical(folder);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (std::error_code broken; !entry.is_regular_file(broken)) continue;
    if (entry.is_symlink() && !is_within(resolved(entry), root)) continue;
    const std::string name = entry.path().lexically_relative(root);
    std::string stamp = stamp_of(entry);
    auto& file = files_[name];
    if (last.files_.contains(name) && last.files_.at(name)->stamp == stamp) {
      file = last.files_.at(name);
    } else {
      std::string bytes = runner::read_bytes(entry);
      const std::size_t digest = hash(bytes);
      file = std::make_shared<File>(std::move(stamp), std::move(bytes), digest);
    }
    digest_ += hash(name + '/' + std::to_string(file->digest));
  }
}

const std::string* Site::find(const std::string& name) const {
  const auto file = files_.find(name);
  return file == files_.end() ? nullptr : &file->second->bytes;
}

std::string Site::base_path() const {
  const std::string* page = find("index.html");
  const std::size_t end = page ? page->find("/main.js\"") : std::string::npos;
  if (end == std::string::npos) return {};
  const std::size_t start = page->rfind('"', end) + 1;
  const std::string path = page->substr(start, end + 1 - start);
  return path.starts_with('/') && !path.contains("//") ? path : "";
}

std::string with_first(std::string page, std::string_view markup) {
  if (page.starts_with(runner::byte_order_mark)) page.erase(0, runner::byte_order_mark.size());
  // Anything before the doctype would put the page in quirks mode.
  const std::size_t doctype_end = page.find('>', in_lower_case(page).find("<!doctype"));
  return page.insert(doctype_end == page.npos ? 0 : doctype_end + 1, markup);
}

}  // namespace weft::devserver
