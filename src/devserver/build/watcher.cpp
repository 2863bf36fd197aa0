#include "watcher.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace weft::devserver {
namespace {

// Not each write: a log that is kept open would start one build after another.
constexpr std::uint32_t watched_events = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE;

constexpr const char* ignored_names[] = {".*",    "*~",         "#*#",         "*.sw[a-p]",
                                         "*.tmp", "*.kate-swp", "*___jb_*___", "node_modules"};

}  // namespace

Watcher::Watcher(Path project)
    : project_(std::move(project)),
      inotify_(checked(inotify_init1(IN_NONBLOCK | IN_CLOEXEC), "cannot watch files")) {
  watch_tree(project_);
  changed_.clear();
}

void Watcher::follow(const Path& file) {
  followed_.insert(file);
  if (!watched_.contains(file.parent_path())) watch(file.parent_path(), false);
}

void Watcher::watch(const Path& folder, bool is_whole) {
  const int number = inotify_add_watch(source(), folder.c_str(), watched_events | IN_ONLYDIR);
  if (number >= 0) {
    folders_[number] = {folder, is_whole};
    watched_.insert(folder);
  } else if (errno == ENOSPC) {
    throw std::runtime_error("cannot watch " + folder.native() +
                             ": raise the sysctl fs.inotify.max_user_watches");
  }
}

// What is in a new folder counts as changed, since it may have been written before the watch began.
void Watcher::watch_tree(const Path& folder) {
  std::error_code gone;
  if (folder != project_ && exists(folder / "CMakeCache.txt", gone)) return;
  watch(folder, true);
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    if (is_ignored(*entry)) continue;
    if (is_directory(entry->symlink_status(gone))) {
      watch_tree(*entry);
    } else {
      changed_.insert(*entry);
    }
  }
}

void Watcher::forget_tree(const Path& folder) {
  std::erase_if(folders_, [&](const auto& entry) {
    if (!is_within(entry.second.path, folder)) return false;
    inotify_rm_watch(source(), entry.first);
    watched_.erase(entry.second.path);
    return true;
  });
}

bool Watcher::is_ignored(const Path& path) const {
  return path == project_ / "build" || std::ranges::any_of(ignored_names, [&](const char* pattern) {
           return fnmatch(pattern, path.filename().c_str(), 0) == 0;
         });
}

bool Watcher::read_changes() {
  bool has_changed = false;
  alignas(inotify_event) char events[1 << 14];
  for (ssize_t size = 0; (size = read(source(), events, sizeof events)) > 0;) {
    for (const char* next = events; next < events + size;) {
      const auto& event = *reinterpret_cast<const inotify_event*>(next);
      has_changed |= record(event);
      next += sizeof event + event.len;
    }
  }
  return has_changed;
}

bool Watcher::record(const inotify_event& event) {
  if (event.mask & IN_Q_OVERFLOW) {
    watch_tree(project_);
    return true;
  }
  const auto folder = folders_.find(event.wd);
  if (folder == folders_.end()) return false;
  if (event.mask & IN_IGNORED) {
    watched_.erase(folder->second.path);
    folders_.erase(folder);
    return false;
  }
  if (event.len == 0) return false;
  const Path path = folder->second.path / event.name;
  if (!followed_.contains(path) && (!folder->second.is_whole || is_ignored(path))) return false;

  const bool is_gone = (event.mask & (IN_DELETE | IN_MOVED_FROM)) != 0;
  if (event.mask & IN_ISDIR) is_gone ? forget_tree(path) : watch_tree(path);
  if (is_gone && created_.erase(path) != 0) {
    changed_.erase(path);
  } else if (changed_.insert(path).second && (event.mask & IN_CREATE)) {
    created_.insert(path);
  }
  return true;
}

Files Watcher::take_changes() {
  read_changes();
  created_.clear();
  return std::exchange(changed_, {});
}

}  // namespace weft::devserver
