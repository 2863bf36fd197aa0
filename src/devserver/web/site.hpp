#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "../paths.hpp"

namespace weft::devserver {

/// A copy of a site, in memory. So the next build cannot change it under a page, and no URL is ever
/// made into a file's path.
class Site {
 public:
  Site() = default;
  /// Shares the files that have not changed with `last`. Links that lead outside are left out.
  Site(const Path& folder, const Site& last);

  /// By its name in the folder, such as "lib/port/wire.js".
  const std::string* find(const std::string& name) const;

  /// Where index.html expects to be, if it gives main.js an absolute URL. Otherwise it is empty.
  std::string base_path() const;

  /// Differs if any file does.
  std::size_t digest() const { return digest_; }

 private:
  struct File {
    std::string stamp;
    std::string bytes;
    std::size_t digest;
  };

  std::map<std::string, std::shared_ptr<const File>> files_;
  std::size_t digest_ = 0;
};

/// A page with more markup before all of its own.
std::string with_first(std::string page, std::string_view markup);

}  // namespace weft::devserver
