#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include <weft/runner/files.hpp>

namespace weft::bundle {

using runner::Path;

/// What was built is not fit to ship. It ends the command with status 1.
struct Refusal : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Files' bytes, by relative path. All is made in memory, so a failure has nothing to undo.
using Contents = std::map<std::string, std::string>;

/// The files in and below a folder, with links followed.
Contents read_folder(const Path& folder);

/// In hexadecimal.
std::string sha256(std::string_view bytes);
std::string md5(std::string_view bytes);

}  // namespace weft::bundle
