#include "listing.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

std::string_view kind_of(mode_t mode) {
  if (S_ISREG(mode)) return "file";
  if (S_ISDIR(mode)) return "directory";
  return S_ISLNK(mode) ? "symbolic-link" : "other";
}

class Listing {
 public:
  explicit Listing(const Pending& request) : request_(request) {}

  port::Answer make() && {
    add_entries_of(top_, 0);
    while (!unvisited_.empty()) {
      const std::string folder = std::move(unvisited_.back());
      unvisited_.pop_back();
      try {
        add_entries_of(folder, O_NOFOLLOW);
      } catch (const Refusal& refusal) {
        // A folder that is private, or has just gone, does not spoil the rest.
        const Kind kind = refusal.failure.kind;
        if (kind != Kind::permission_denied && kind != Kind::not_found) throw;
      }
    }
    return std::move(fields_);
  }

 private:
  void add_entries_of(const std::string& folder, int flags) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC | flags);
    if (descriptor < 0) refuse(folder);
    const std::unique_ptr<DIR, decltype([](DIR* opened) { closedir(opened); })> entries(
        fdopendir(descriptor));
    if (!entries) {
      close(descriptor);
      refuse(folder, ENOMEM);
    }

    while (!request_.stop_requested()) {
      errno = 0;
      const dirent* entry = readdir(entries.get());
      if (!entry && errno != 0) refuse(folder);
      if (!entry) return;
      const std::string_view name = entry->d_name;
      if (name == "." || name == "..") continue;

      std::string path = concat(folder, folder.ends_with('/') ? "" : "/", name);
      struct stat status{};
      if (fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
        add(std::move(path), status);
      } else if (errno != ENOENT) {
        refuse(path);
      }
    }
    throw Refusal(Kind::canceled, top_);
  }

  void add(std::string path, const struct stat& status) {
    if (++count_ > limit_) {
      throw Refusal(Kind::resource_limit, concat(top_, " has more than ", limit_, " entries"));
    }
    const bool has_size = S_ISREG(status.st_mode) || S_ISLNK(status.st_mode);
    fields_.emplace_back(kind_of(status.st_mode));
    fields_.push_back(is_utf8(path) ? path : with_replacement_characters(path));
    fields_.push_back(concat(has_size ? status.st_size : 0));
    if (descend_ && S_ISDIR(status.st_mode)) unvisited_.push_back(std::move(path));
  }

  const Pending& request_;
  const std::string& top_ = request_.fields.at(0);
  const bool descend_ = request_.fields.at(1) == "true";
  const std::uint64_t limit_ = request_.number(2);
  std::uint64_t count_ = 0;
  std::vector<std::string> unvisited_;
  port::Answer fields_;
};

}  // namespace

port::Answer list_folder(const Pending& request) { return Listing(request).make(); }

}  // namespace weft::system
