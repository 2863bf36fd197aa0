#include <iostream>

#include <weft/runner/text.hpp>
#include <weft/workshop/build_tree.hpp>
#include <weft/workshop/new_project.hpp>

#include "commands.hpp"

namespace weft::cli {
namespace {

void show_next_steps(const std::string& name, const std::string& folder) {
  const bool is_here = std::filesystem::equivalent(folder, ".");
  const std::string place = runner::printable(
      runner::shell_words(std::array{folder.starts_with('-') ? "./" + folder : folder}));
  std::cout << "Wrote the app " << name << (is_here ? " here" : " in " + place) << ". Next:\n\n"
            << (is_here ? "" : "  cd " + place + '\n')
            << "  weft dev      # show it, and rebuild it as you edit\n"
               "  weft test     # run its specs\n"
               "  weft bundle   # make it ready to ship\n";
}

}  // namespace

Action add_new(CLI::App& command) {
  static workshop::NewProject project;
  static std::string folder, host;
  add_text(command, "folder", folder, "FOLDER", "Where to write it; no file is overwritten")
      ->required();
  add_text(command, "--name", project.name, "NAME", "What to call it; by default, as the folder");
  add_choice(command, "--hosts", host, {"web", "desktop"}, "Only this host, in place of both");
  auto* git = add_text(command, "--git", project.git_url, "URL",
                       "Fetch Weft from this repository, in place of an installed one");
  add_text(command, "--tag", project.git_tag, "REF", "The tag, branch or commit to fetch")
      ->needs(git);
  return [] {
    project.folder = folder;
    project.web = host != "desktop";
    project.desktop = host != "web";
    show_next_steps(workshop::write_project(project), folder);
    if (const auto fault = workshop::path_fault(canonical(project.folder))) {
      std::cerr << "weft: warning: " << *fault << '\n';
    }
    return 0;
  };
}

}  // namespace weft::cli
