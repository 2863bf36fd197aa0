#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/function.hpp>

namespace weft::runner {

using Path = std::filesystem::path;

/// "path:3:7: message", which editors can follow. A line or column of 0 is left out.
std::string located(const Path& file, std::size_t line, std::size_t column,
                    std::string_view message);

/// A fault in a file that the user gave. Like any exception, it ends a command with status 2.
class InputError : public std::runtime_error {
 public:
  InputError(const Path& file, std::size_t line, std::string_view cause)
      : std::runtime_error(located(file, line, 0, cause)) {}
};

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A file's bytes, or its text without a byte-order mark. Files past 256 MiB are refused.
std::string read_bytes(const Path& file);
std::string read_text(const Path& file);

/// The lines of a text, without their LF or CRLF.
std::vector<std::string_view> lines_of(std::string_view text);

/// Writes a file in full or not at all, making its folder if need be.
void replace_file(const Path& file, FunctionRef<void(std::ostream&)> write);

/// The files that a pattern matches, relative to `root` and in order of name. `**` matches any
/// number of folders. As in a shell, a wildcard does not match a leading dot.
std::vector<std::string> find_files(const Path& root, const std::string& pattern);

/// Whether a pattern matches a relative path, or a folder that holds it. Here dots are not special.
bool covers(std::string_view pattern, std::string_view path);

/// Whether standard output has been sent to this regular file, as with `>log` and /dev/stdout.
bool is_standard_output(const Path& file);

}  // namespace weft::runner
