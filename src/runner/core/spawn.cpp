#include "spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>

namespace weft::runner {
namespace {

std::string_view variable_of(std::string_view entry) { return entry.substr(0, entry.find('=')); }

std::vector<char*> environment_with(const std::vector<std::string>& changes) {
  std::vector<char*> entries;
  for (char** entry = environ; *entry; ++entry) entries.push_back(*entry);
  for (const std::string& change : changes) {
    const std::string_view name = variable_of(change);
    std::erase_if(entries, [&](std::string_view entry) {
      return entry.starts_with(name) && variable_of(entry) == name;
    });
    if (change.contains('=')) entries.push_back(const_cast<char*>(change.c_str()));
  }
  entries.push_back(nullptr);
  return entries;
}

std::string search_path(const Command& command) {
  for (const std::string& change : command.env | std::views::reverse) {
    if (change.starts_with("PATH=")) return change.substr(5);
  }
  const char* inherited = std::getenv("PATH");
  return inherited ? inherited : "/usr/bin:/bin";
}

bool is_program(const Path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         access(file.c_str(), X_OK) == 0;
}

}  // namespace

Path find_program(const std::string& program, const Command& context) {
  if (program.contains('/')) {
    const Path file = absolute(context.folder / program);
    return is_program(file) ? file : Path();
  }
  const std::string folders = search_path(context);
  // Searching costs a tenth as much as starting a small program.
  thread_local std::map<std::string, Path> found_before;
  Path& found = found_before[program + '\0' + folders + '\0' + context.folder.native()];
  for (const auto folder : std::views::split(folders, ':')) {
    if (!found.empty()) break;
    const Path file = absolute(context.folder / std::string_view(folder) / program);
    if (is_program(file)) found = file;
  }
  return found;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

Path this_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

pid_t spawn(const Command& command, const std::array<int, 3>& streams) {
  const std::string& program = command.arguments.at(0);
  const Path file = program.contains('/') ? Path(program) : find_program(program, command);
  std::vector<char*> arguments(command.arguments.size() + 1);
  std::ranges::transform(command.arguments, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  std::vector<char*> environment = environment_with(command.env);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int number = STDIN_FILENO; number <= STDERR_FILENO; ++number) {
    if (streams[number] >= 0) {
      posix_spawn_file_actions_adddup2(&files, streams[number], number);
    } else {
      posix_spawn_file_actions_addopen(&files, number, "/dev/null", O_RDWR, 0);
    }
  }
  if (!command.folder.empty()) posix_spawn_file_actions_addchdir_np(&files, command.folder.c_str());

  // A test starts with no signal blocked or ignored, however this process was started.
  sigset_t none;
  sigset_t all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, file.c_str(), &files, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + program);
  return child;
}

}  // namespace weft::runner
