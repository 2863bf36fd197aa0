#include <weft/workshop/new_project.hpp>

#include <algorithm>
#include <fstream>
#include <ranges>
#include <utility>
#include <vector>

#include <weft/runner/process.hpp>
#include <weft/runner/text.hpp>

namespace weft::workshop {
namespace {

using runner::Path;

struct StarterFile {
  std::string_view name, text;
};

/// The files of starter/, which is a project in its own right.
constexpr StarterFile starter_files[] = {
#include "starter_files.inc"
};

/// Each is a text of the starter's, and what takes its place.
using Edits = std::vector<std::pair<std::string_view, std::string>>;

/// In one pass, so that what the user gave is never searched.
std::string edited(std::string_view text, const Edits& edits) {
  std::string result;
  while (!text.empty()) {
    const auto edit =
        std::ranges::find_if(edits, [&](const auto& each) { return text.starts_with(each.first); });
    result += edit == edits.end() ? text.substr(0, 1) : edit->second;
    text.remove_prefix(edit == edits.end() ? 1 : edit->first.size());
  }
  return result;
}

std::string cmake_string(std::string_view text) {
  return '"' + edited(text, {{"\\", "\\\\"}, {"\"", "\\\""}, {"$", "\\$"}}) + '"';
}

/// Each build tree clones for itself, so with a name that moves, one Weft would be tested and
/// another shipped.
std::string head_commit(const std::string& url) {
  const runner::Supervisor supervisor;
  const runner::Finished git =
      runner::run_process(supervisor,
                          {.arguments = {"git", "ls-remote", "--exit-code", "--", url, "HEAD"},
                           .folder = ".",
                           .env = {"GIT_TERMINAL_PROMPT=0"}},
                          runner::from_seconds(60), {.separate = true});
  if (git.succeeded()) return git.out.substr(0, git.out.find('\t'));
  throw std::runtime_error("cannot find the HEAD of " + url + ", as git " +
                           runner::describe_ending(git) + ". Check the URL, or give --tag\n" +
                           std::string(runner::trimmed(git.err)));
}

std::string fetch_weft(const NewProject& project) {
  std::error_code not_a_path;
  const Path local = std::filesystem::canonical(project.git_url, not_a_path);
  const std::string url = local.empty() ? project.git_url : local.native();
  const std::string tag = project.git_tag.empty() ? head_commit(url) : project.git_tag;
  return "include(FetchContent)\nFetchContent_Declare(weft\n  GIT_REPOSITORY " + cmake_string(url) +
         "\n  GIT_TAG " + cmake_string(tag) + ")\nFetchContent_MakeAvailable(weft)";
}

Edits edits_for(const NewProject& project, const std::string& name, const std::string& title) {
  Edits edits = {{"starter", name}, {"\"Starter\"", cmake_string(title)}, {"Starter", title}};
  if (!project.git_url.empty()) {
    edits.emplace_back("find_package(weft 0.1 REQUIRED)", fetch_weft(project));
  }
  if (!project.web) {
    edits.append_range(Edits{{"HOSTS web desktop", "HOSTS desktop"},
                             {", \"web\"", ""},
                             {"site = \"build/dev/sites/starter\"\n", ""},
                             {"web = \"100 KB\"\n", ""}});
  }
  if (!project.desktop) {
    edits.append_range(Edits{
        {"HOSTS web desktop", "HOSTS web"}, {", \"desktop\"", ""}, {"desktop = \"4 MB\"\n", ""}});
  }
  return edits;
}

bool is_occupied(const Path& path) { return exists(symlink_status(path)); }

void refuse_clashes(const Path& folder) {
  std::vector<Path> clashes;
  for (const StarterFile& file : starter_files) {
    Path path;
    for (const Path& step : (folder / file.name).parent_path()) {
      path /= step;
      if (is_occupied(path) && !is_directory(path)) clashes.push_back(path);
    }
    if (is_occupied(folder / file.name)) clashes.push_back(folder / file.name);
  }
  if (clashes.empty()) return;
  clashes.erase(std::ranges::unique(clashes).begin(), clashes.end());
  std::string message = "nothing was written, since these are in the way:";
  for (const Path& path : clashes) {
    message += "\n  " + runner::one_line(path.lexically_normal().native());
  }
  throw std::runtime_error(message);
}

/// Notes in `made` each folder and file that it makes.
void create_file(const Path& file, std::string_view text, std::vector<Path>& made) {
  Path folder;
  for (const Path& step : file.parent_path()) {
    folder /= step;
    if (!is_directory(folder) && create_directory(folder)) made.push_back(folder);
  }
  std::ofstream out(file, std::ios::binary | std::ios::noreplace);
  if (out) made.push_back(file);
  if (!(out << text << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file.native());
  }
}

}  // namespace

std::string write_project(const NewProject& project) {
  refuse_clashes(project.folder);
  const Path place = (absolute(project.folder) / "").lexically_normal().parent_path();
  const std::string given = project.name.empty() ? place.filename().native() : project.name;
  std::string name = app_name_for(given);
  const Edits edits = edits_for(project, name, title_for(given));

  std::vector<Path> made;
  try {
    for (const StarterFile& file : starter_files) {
      create_file(project.folder / file.name, edited(file.text, edits), made);
    }
  } catch (...) {
    std::error_code ignored;
    for (const Path& path : made | std::views::reverse) remove(path, ignored);
    throw;
  }
  return name;
}

}  // namespace weft::workshop
