#include "repository.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <ranges>
#include <set>
#include <stdexcept>

namespace weft::runner {
namespace {

/// The entries of `-z` output, in which git quotes nothing.
auto entries_of(std::string_view output) {
  return output | std::views::split('\0') |
         std::views::transform([](auto entry) { return std::string_view(entry); }) |
         std::views::filter([](std::string_view entry) { return !entry.empty(); });
}

}  // namespace

Repository::Repository(const Path& folder, const Supervisor& supervisor)
    : supervisor_(supervisor), top_(folder) {
  top_ = ask({"rev-parse", "--show-toplevel"});
  git_folder_ = ask({"rev-parse", "--absolute-git-dir"});
}

std::optional<std::string> Repository::find_commit(const std::string& reference) const {
  const Finished git =
      run_git({"rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}"});
  // Git also accepts ^HEAD, which excludes a commit rather than naming one.
  if (!git.succeeded() || git.out.starts_with('^')) return std::nullopt;
  return std::string(trimmed(git.out));
}

// `git diff` would do most of this in one step, but it rewrites the index whatever it is told.
std::vector<std::string> Repository::changes_since(const std::string& commit) const {
  const std::string staged = ask({"diff-index", "--cached", "--name-only", "-z", "--no-renames",
                                  "--ignore-submodules=none", commit, "--"});
  const std::string status = ask({"status", "--porcelain", "-z", "--no-renames",
                                  "--ignore-submodules=none", "--untracked-files=all"});
  std::set<std::string_view> paths(std::from_range, entries_of(staged));
  for (const std::string_view entry : entries_of(status)) {
    // It reads "XY path", where Y compares the work tree with the index.
    if (entry[1] != ' ') paths.insert(entry.substr(3));
  }
  return {paths.begin(), paths.end()};
}

// The kernel drops the lock when this process ends, however it ends. The file stays: removing it
// would let two verifiers lock different files of one name.
Descriptor Repository::lock() const {
  const Path file = git_folder_ / "weft-verify.lock";
  Descriptor held(checked(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666), file.c_str()));
  const int result = flock(held.get(), LOCK_EX | LOCK_NB);
  if (result != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error("another weft verify is running here, and holds " + file.string());
  }
  checked(result, file.c_str());
  return held;
}

Finished Repository::run_git(std::initializer_list<std::string> arguments) const {
  Command git{.arguments = {"git", "--no-optional-locks"},
              .folder = top_,
              // A hook is given these, and they mislead git in any folder but the hook's.
              .env = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}};
  git.arguments.append_range(arguments);
  return run_process(supervisor_, git, std::chrono::minutes(10),
                     {.separate = true, .size = std::size_t{1} << 30});
}

std::string Repository::ask(std::initializer_list<std::string> arguments) const {
  Finished git = run_git(arguments);
  const std::string command = "git " + *arguments.begin();
  if (!git.succeeded()) {
    throw std::runtime_error(command + ' ' + describe_ending(git) + ": " +
                             one_line(trimmed(git.err)));
  }
  if (!git.complete) throw std::runtime_error(command + " printed more than 1 GiB");
  if (git.out.ends_with('\n')) git.out.pop_back();
  return std::move(git.out);
}

}  // namespace weft::runner
