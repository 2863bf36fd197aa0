#include "storage_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdio>
#include <cstdlib>
#include <tuple>

#include <weft/base/error.hpp>
#include <weft/services/json.hpp>

#include "refusal.hpp"

namespace weft::system {

// JSON takes the names of their members, which it can see only in a type with linkage.
struct StorageHeading {
  std::string format;
};

struct StorageContents {
  std::string format;
  std::optional<StoredValues> values;
};

namespace {

constexpr std::string_view format_family = "weft/storage/";
constexpr std::string_view current_format = "weft/storage/v1";
constexpr std::uint64_t largest_file = std::uint64_t{64} << 20;

/// As the XDG Base Directory Specification has it, a relative path counts as none.
std::string data_home() {
  if (const char* given = std::getenv("XDG_DATA_HOME"); given && *given == '/') return given;
  if (const char* home = std::getenv("HOME"); home && *home == '/') {
    return concat(home, "/.local/share");
  }
  throw Refusal(Kind::unavailable, "neither XDG_DATA_HOME nor HOME is an absolute path");
}

void make_folders(const std::string& path) {
  if (mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST) return;
  if (errno != ENOENT || path.rfind('/') == 0) refuse(path);
  make_folders(path.substr(0, path.rfind('/')));
  if (mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) refuse(path);
}

auto version_of(const struct stat& status) {
  return std::tuple(status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec,
                    status.st_mtim.tv_nsec);
}

}  // namespace

StorageFile::StorageFile(std::string_view app) {
  if (app.empty() || app.starts_with('.') || app.contains('/') || app.contains('\0')) {
    throw Refusal(Kind::unavailable, concat("the app's name, '", app, "', cannot name a folder"));
  }
  folder_ = concat(data_home(), '/', app);
  path_ = folder_ + "/weft-storage.json";
}

const std::string& StorageFile::folder() const {
  make_folders(folder_);
  return folder_;
}

/// The folder is what is locked, since the file is replaced by each save.
Descriptor StorageFile::lock() const {
  Descriptor held(open(folder().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!held || TEMP_FAILURE_RETRY(flock(held.get(), LOCK_EX)) != 0) refuse(folder_);
  return held;
}

bool StorageFile::changed() const {
  struct stat status{};
  if (stat(path_.c_str(), &status) != 0) return errno != ENOENT || known_;
  return !known_ || version_of(status) != version_of(known_status_);
}

StoredValues StorageFile::load() {
  if (access(path_.c_str(), F_OK) != 0 && errno == ENOENT) {
    known_.reset();
    return {};
  }
  OpenFile file(path_);
  const struct stat status = file.status();
  const std::string bytes = file.read_all(largest_file);
  const std::string_view text = std::string_view(bytes).substr(bytes.starts_with("\uFEFF") ? 3 : 0);

  Result<StorageContents> contents = from_json<StorageContents>(text);
  if (contents && contents->format == current_format && contents->values) {
    known_ = std::move(file);
    known_status_ = status;
    return *std::move(contents->values);
  }
  // What a later version of the app wrote is not damaged, and it will want it back.
  const std::string format = from_json<StorageHeading>(text).value_or(StorageHeading()).format;
  if (format.starts_with(format_family) && format != current_format) {
    throw Refusal(Kind::unavailable,
                  concat(path_, " is ", format, ", but this app reads ", current_format));
  }
  set_aside(contents ? "it lacks its format or values" : contents.error().detail);
  known_.reset();
  return {};
}

void StorageFile::save(const StoredValues& values) {
  replace_file(path_,
               concat(R"({"format":")", current_format, R"(","values":)", to_json(values), "}\n"),
               S_IRUSR | S_IWUSR);
  try {
    known_.emplace(path_);
    known_status_ = known_->status();
  } catch (const Refusal&) {
    known_.reset();  // The save stands, and the next use loads it.
  }
}

void StorageFile::set_aside(std::string_view fault) const {
  for (int number = 1;; ++number) {
    const std::string aside = concat(path_, ".damaged", number > 1 ? concat('.', number) : "");
    if (struct stat taken{}; lstat(aside.c_str(), &taken) == 0) continue;
    if (std::rename(path_.c_str(), aside.c_str()) != 0) refuse(path_);
    return warn({"damaged-storage: the file is now ", aside, ", since ", fault});
  }
}

}  // namespace weft::system
