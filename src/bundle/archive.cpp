#include "archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <charconv>
#include <cstdlib>
#include <memory>
#include <set>
#include <stdexcept>

namespace weft::bundle {
namespace {

/// Writes an archive in memory.
class Archive {
 public:
  using Setting = int (*)(archive*);

  Archive(Setting format, Setting filter) {
    check(format(writer_.get()));
    check(filter(writer_.get()));
    check(archive_write_set_bytes_in_last_block(writer_.get(), 1));
    check(archive_write_open(writer_.get(), &bytes_, nullptr, append, nullptr));
  }

  void add(const std::string& name, Entry::Kind kind, const std::string& bytes) {
    using enum Entry::Kind;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> owner(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry* entry = owner.get();
    archive_entry_copy_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, kind == folder ? AE_IFDIR
                                      : kind == link ? AE_IFLNK
                                                     : AE_IFREG);
    archive_entry_set_perm(entry, kind == file ? 0644 : kind == link ? 0777 : 0755);
    archive_entry_set_uname(entry, "root");
    archive_entry_set_gname(entry, "root");
    archive_entry_set_mtime(entry, time_, 0);
    if (kind == link) archive_entry_copy_symlink(entry, bytes.c_str());
    const std::size_t size = kind == link ? 0 : bytes.size();
    archive_entry_set_size(entry, static_cast<la_int64_t>(size));
    check(archive_write_header(writer_.get(), entry));
    if (size > 0) check(archive_write_data(writer_.get(), bytes.data(), size));
  }

  std::string finish() {
    check(archive_write_close(writer_.get()));
    return std::move(bytes_);
  }

 private:
  static la_ssize_t append(archive* /*writer*/, void* bytes, const void* more, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(more), size);
    return static_cast<la_ssize_t>(size);
  }

  void check(la_ssize_t status) const {
    if (status >= ARCHIVE_OK) return;
    const char* cause = archive_error_string(writer_.get());
    throw std::runtime_error(std::string("cannot write an archive: ") + (cause ? cause : "failed"));
  }

  std::time_t time_ = archive_time();
  std::string bytes_;
  std::unique_ptr<archive, decltype(&archive_write_free)> writer_{archive_write_new(),
                                                                  archive_write_free};
};

std::string filtered_tar(const Tree& tree, const std::string& top, Archive::Setting filter) {
  // Of the formats that take long names, dpkg reads only this.
  Archive archive(archive_write_set_format_gnutar, filter);
  std::set<std::string> folders;
  for (const auto& [name, entry] : tree) {
    const std::string path = top + name;
    for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != path.npos;) {
      const auto [folder, is_new] = folders.insert(path.substr(0, slash + 1));
      if (is_new) archive.add(*folder, Entry::Kind::folder, "");
    }
    archive.add(path, entry.kind, entry.bytes);
  }
  return archive.finish();
}

}  // namespace

std::time_t archive_time() {
  // Not 1970, which tar and Debian's tools take for a broken clock.
  constexpr std::time_t start_of_2000 = 946'684'800;
  const char* variable = std::getenv("SOURCE_DATE_EPOCH");
  const std::string_view text = variable ? variable : "";
  if (text.empty()) return start_of_2000;
  std::uint32_t seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (error != std::errc() || *end) {
    throw std::runtime_error("SOURCE_DATE_EPOCH must be a count of seconds since 1970, not '" +
                             std::string(text) + "'");
  }
  return seconds;
}

std::string tar(const Tree& tree, const std::string& top) {
  return filtered_tar(tree, top, archive_write_add_filter_none);
}

std::string tar_xz(const Tree& tree, const std::string& top) {
  return filtered_tar(tree, top, archive_write_add_filter_xz);
}

std::string ar(const std::vector<std::pair<const char*, std::string>>& members) {
  Archive archive(archive_write_set_format_ar_bsd, archive_write_add_filter_none);
  for (const auto& [name, bytes] : members) archive.add(name, Entry::Kind::file, bytes);
  return archive.finish();
}

}  // namespace weft::bundle
