#include "output.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

#include <weft/base/descriptor.hpp>

namespace weft::bundle {
namespace {

namespace fs = std::filesystem;

using Names = std::set<std::string>;

/// Lists the files that bundles have written in its folder, one to a line.
constexpr const char* ledger_name = ".weft-bundle";

Names read_ledger(const Path& folder) {
  Names names;
  if (!exists(folder / ledger_name)) return names;
  const std::string text = runner::read_bytes(folder / ledger_name);
  for (const std::string_view line : runner::lines_of(text)) {
    // One that was edited must not lead out of the folder.
    if (Path(line).lexically_normal().native() == line) names.emplace(line);
  }
  return names;
}

void write_ledger(const Path& folder, const Names& names) {
  runner::replace_file(folder / ledger_name, [&](std::ostream& out) {
    for (const std::string& name : names) out << name << '\n';
  });
}

void refuse_to_overwrite(const Path& folder, const Contents& files, const Names& ours) {
  const auto refuse = [](const Path& file) {
    throw std::runtime_error("not-ours: " + file.native() +
                             " is in the way, and weft bundle did not write it. "
                             "Move it, or choose another --out");
  };
  for (const auto& [name, bytes] : files) {
    const fs::file_status status = symlink_status(folder / name);
    if (exists(status) && !(is_regular_file(status) && ours.contains(name))) refuse(folder / name);
    for (Path above = name; !(above = above.parent_path()).empty();) {
      if (exists(symlink_status(folder / above)) && !is_directory(folder / above)) {
        refuse(folder / above);
      }
    }
  }
}

/// Where files wait until all are written.
struct Drafts {
  explicit Drafts(Path path) : folder(std::move(path)) { remove_all(folder); }
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts() {
    std::error_code ignored;
    remove_all(folder, ignored);
  }

  /// Unlike `replace_file`, it does not wait for the disk, as a site may have thousands of files.
  void write(const std::string& name, std::string_view bytes) const {
    const Path file = folder / name;
    create_directories(file.parent_path());
    std::ofstream out(file, std::ios::binary);
    out << bytes;
    out.close();
    checked(out ? 0 : -1, ("cannot write " + file.native()).c_str());
  }

  Path folder;
};

void remove_with_empty_folders(const Path& folder, const std::string& name) {
  if (is_regular_file(symlink_status(folder / name))) fs::remove(folder / name);
  Path above = Path(name).parent_path();
  while (!above.empty() && rmdir((folder / above).c_str()) == 0) above = above.parent_path();
}

}  // namespace

void write_output(const Path& folder, const Contents& files) {
  create_directories(folder);
  const Descriptor lock(checked(open(folder.c_str(), O_RDONLY | O_CLOEXEC), folder.c_str()));
  checked(flock(lock.get(), LOCK_EX), "flock");

  Names ours = read_ledger(folder);
  refuse_to_overwrite(folder, files, ours);

  const Drafts drafts(folder / ".weft-bundle.drafts");
  std::vector<std::string> names;
  for (const auto& [name, bytes] : files) {
    drafts.write(name, bytes);
    create_directories((folder / name).parent_path());
    names.push_back(name);
  }
  ours.insert_range(names);
  write_ledger(folder, ours);

  // Pages go last, so that a server never gives out one whose files have yet to come.
  std::ranges::partition(names, [](const std::string& name) { return !name.contains(".html"); });
  for (const std::string& name : names) rename(drafts.folder / name, folder / name);

  const auto in_site = [](const std::string& name) { return name.starts_with(site_prefix); };
  const bool has_site = std::ranges::any_of(names, in_site);
  Names kept;
  for (const std::string& name : ours) {
    if (has_site && in_site(name) && !files.contains(name))
      remove_with_empty_folders(folder, name);
    else if (exists(folder / name))
      kept.insert(name);
  }
  write_ledger(folder, kept);
}

}  // namespace weft::bundle
