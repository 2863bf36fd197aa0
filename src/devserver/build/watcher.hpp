#pragma once

#include <sys/inotify.h>

#include <map>

#include <weft/base/descriptor.hpp>

#include "../paths.hpp"

namespace weft::devserver {

/// Collects the files that change in a project, but for its builds, what is hidden, and editors'
/// scratch files. It watches folders, since many editors save by replacing the file.
class Watcher {
 public:
  explicit Watcher(Path project);

  /// Watches one more file, wherever it is.
  void follow(const Path& file);

  /// Is readable when something may have changed.
  int source() const { return inotify_.get(); }
  /// Says whether something has.
  bool read_changes();
  /// All since the last call. A file that came and went is left out.
  Files take_changes();

 private:
  struct Folder {
    Path path;
    bool is_whole = false;  ///< otherwise only the followed files in it matter
  };

  void watch(const Path& folder, bool is_whole);
  void watch_tree(const Path& folder);
  void forget_tree(const Path& folder);
  bool is_ignored(const Path& path) const;
  bool record(const inotify_event& event);

  Path project_;
  Descriptor inotify_;
  std::map<int, Folder> folders_;
  Files watched_;  ///< those folders' paths
  Files followed_;
  Files changed_;
  Files created_;  ///< those of the changed files that are new
};

}  // namespace weft::devserver
