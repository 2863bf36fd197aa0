#pragma once

#include <string>
#include <vector>

#include <weft/runner/files.hpp>

namespace weft::runner {

struct FileCase {
  std::string label;
  std::string file;  ///< from the root, and never to be taken for an option or a program's name
};

/// A case for each file that the patterns match, in order of name. Its label is its path, without
/// the extension and the folders that every pattern starts with. Throws if a pattern matches none.
std::vector<FileCase> find_file_cases(const Path& root, const std::vector<std::string>& patterns);

}  // namespace weft::runner
