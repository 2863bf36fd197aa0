#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <string>
#include <string_view>

#include <weft/base/descriptor.hpp>
#include <weft/base/function.hpp>

/// Reading and replacing files. All of it blocks, and fails by throwing a `Refusal`.
namespace weft::system {

/// Is told the bytes done and the bytes expected, and may throw to stop.
using Progress = FunctionRef<void(std::uint64_t done, std::uint64_t total)>;
inline constexpr auto unwatched = [](std::uint64_t /*done*/, std::uint64_t /*total*/) {};

/// Refuses a folder, and a pipe or device, which might never answer.
void require_regular(const struct stat& status, const std::string& path);

/// A regular file, open for reading.
class OpenFile {
 public:
  explicit OpenFile(std::string path);

  struct stat status() const;

  /// It is short only at the file's end.
  std::string read(std::uint64_t offset, std::uint64_t size, Progress progress = unwatched) const;

  /// A file that is larger than `limit` is refused.
  std::string read_all(std::uint64_t limit, Progress progress = unwatched) const;

 private:
  std::string path_;
  Descriptor file_;
};

/// However this ends, even in a crash, the file that `path` leads to holds either all of `bytes` or
/// what it held before. It keeps its permissions. A new one gets `mode`, less the umask.
void replace_file(const std::string& path, std::string_view bytes, mode_t mode,
                  Progress progress = unwatched);

}  // namespace weft::system
