#include "disk.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <limits>
#include <random>

#include <weft/base/format.hpp>
#include <weft/base/restore.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

/// How much is moved between reports of progress.
constexpr std::uint64_t step_bytes = std::uint64_t{4} << 20;
constexpr std::uint64_t last_offset = std::numeric_limits<off_t>::max();

/// With its last slash.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Unlike `realpath`, this follows a link to a file that does not exist yet.
std::string behind_links(const std::string& path) {
  constexpr int most_links = 40;  // as in the kernel
  std::string reached = path;
  for (int followed = 0; followed <= most_links; ++followed) {
    char buffer[PATH_MAX];
    const ssize_t size = readlink(reached.c_str(), buffer, sizeof buffer);
    if (size < 0) return reached;
    const std::string_view target(buffer, size);
    reached = concat(target.starts_with('/') ? "" : folder_of(reached), target);
  }
  refuse(path, ELOOP);
}

/// Access control lists are among these.
void copy_extended_attributes(const std::string& from, int to) {
  const ssize_t needed = listxattr(from.c_str(), nullptr, 0);
  if (needed <= 0) return;
  std::string names(needed, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  const char* const end =
      names.data() + std::max<ssize_t>(listxattr(from.c_str(), names.data(), needed), 0);
  for (const char* name = names.data(); name < end; name += std::strlen(name) + 1) {
    const ssize_t size = getxattr(from.c_str(), name, value.data(), value.size());
    if (size >= 0) fsetxattr(to, name, value.data(), size, 0);
  }
}

/// As far as this user and the file system allow.
void copy_permissions(const std::string& from, const struct stat& old, int to) {
  const bool keeps_group =
      fchown(to, old.st_uid, old.st_gid) == 0 || fchown(to, -1, old.st_gid) == 0;
  copy_extended_attributes(from, to);
  // What one group was allowed must not pass to another.
  fchmod(to, old.st_mode & ACCESSPERMS & ~(keeps_group ? 0 : S_IRWXG));
}

void write_all(int file, std::string_view bytes, const std::string& path, Progress progress) {
  for (std::size_t done = 0; done < bytes.size();) {
    const std::string_view piece = bytes.substr(done, step_bytes);
    const ssize_t size = TEMP_FAILURE_RETRY(write(file, piece.data(), piece.size()));
    if (size < 0) refuse(path);
    done += size;
    progress(done, bytes.size());
  }
}

}  // namespace

void require_regular(const struct stat& status, const std::string& path) {
  if (S_ISDIR(status.st_mode)) refuse(path, EISDIR);
  if (!S_ISREG(status.st_mode)) {
    throw Refusal(Kind::invalid_path, path + " is a pipe, socket or device, and not a file");
  }
}

OpenFile::OpenFile(std::string path) : path_(std::move(path)) {
  // Merely opening a pipe or device has effects, so it is looked at first.
  struct stat before{};
  if (stat(path_.c_str(), &before) != 0) refuse(path_);
  require_regular(before, path_);
  file_ = Descriptor(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
  if (!file_) refuse(path_);
  require_regular(status(), path_);
}

struct stat OpenFile::status() const {
  struct stat status{};
  if (fstat(file_.get(), &status) != 0) refuse(path_);
  return status;
}

std::string OpenFile::read(std::uint64_t offset, std::uint64_t size, Progress progress) const {
  offset = std::min(offset, last_offset);
  size = std::min(size, last_offset - offset);
  // The stated size is only a hint: a file may grow, and those in /proc state none.
  const std::uint64_t stated = status().st_size;
  const std::uint64_t expected = std::min(size, stated - std::min(offset, stated));
  constexpr std::uint64_t beyond = 4096;

  std::string bytes;
  bytes.reserve(std::min(size, expected + beyond));
  while (bytes.size() < size) {
    const std::size_t done = bytes.size();
    bytes.resize(done + std::min(size - done,
                                 done < expected ? std::min(expected - done, step_bytes) : beyond));
    const ssize_t got = TEMP_FAILURE_RETRY(
        pread(file_.get(), bytes.data() + done, bytes.size() - done, offset + done));
    if (got < 0) refuse(path_);
    bytes.resize(done + got);
    if (got == 0) break;
    progress(bytes.size(), expected);
  }
  return bytes;
}

std::string OpenFile::read_all(std::uint64_t limit, Progress progress) const {
  if (std::cmp_less_equal(status().st_size, limit)) {
    std::string bytes = read(0, std::min(limit, last_offset) + 1, progress);
    if (bytes.size() <= limit) return bytes;
  }
  throw Refusal(Kind::resource_limit, concat(path_, " has more than ", limit, " bytes"));
}

void replace_file(const std::string& path, std::string_view bytes, mode_t mode, Progress progress) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) refuse(path);
  if (exists) require_regular(old, path);
  // A rename asks only the folder, and would replace a file that is read-only.
  if (exists && faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) refuse(path);

  const std::string real = behind_links(path);
  const std::string folder = folder_of(real);
  std::random_device random;
  const std::string draft = concat(folder, ".weft-", random(), '-', random(), ".tmp");
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                             exists ? S_IRUSR | S_IWUSR : mode));
  if (!file) refuse(path);
  detail::or_undo(
      [&] {
        write_all(file.get(), bytes, path, progress);
        if (exists) copy_permissions(real, old, file.get());
        if (fsync(file.get()) != 0 || std::rename(draft.c_str(), real.c_str()) != 0) refuse(path);
      },
      [&] { unlink(draft.c_str()); });

  // The new content is in place, so a failure to hurry its name to the disk is not the write's.
  const Descriptor names(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (names) fsync(names.get());
}

}  // namespace weft::system
