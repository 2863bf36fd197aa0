#include "file_cases.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

/// It depends on the patterns alone, so that adding a file renames no other.
std::string common_folder(const std::vector<std::string>& patterns) {
  std::string common = Path(patterns.front()).lexically_normal();
  common.resize(std::min(common.size(), common.find_first_of("*?[")));
  for (const std::string& pattern : patterns) {
    const std::string other = Path(pattern).lexically_normal();
    common.erase(std::ranges::mismatch(common, other).in1, common.end());
  }
  return common.substr(0, common.rfind('/') + 1);
}

}  // namespace

std::vector<FileCase> find_file_cases(const Path& root, const std::vector<std::string>& patterns) {
  std::set<std::string> files;
  for (const std::string& pattern : patterns) {
    const std::vector<std::string> found = find_files(root, Path(pattern).lexically_normal());
    if (found.empty()) throw std::runtime_error("no file matches " + one_line(pattern));
    files.insert_range(found);
  }

  const std::size_t common_size = common_folder(patterns).size();
  std::vector<FileCase> cases;
  cases.reserve(files.size());
  for (const std::string& file : files) {
    const bool ambiguous = !file.contains('/') || file.starts_with('-');
    cases.push_back(
        {Path(file.substr(common_size)).replace_extension(), ambiguous ? "./" + file : file});
  }
  return cases;
}

}  // namespace weft::runner
