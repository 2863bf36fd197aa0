#include "packages.hpp"

#include <utility>

#include <weft/size/compress.hpp>

#include "archive.hpp"
#include "debian.hpp"
#include "launcher.hpp"
#include "program.hpp"

namespace weft::bundle {
namespace {

/// It asks to go with every copy of Weft's code.
constexpr char weft_licence[] =
#include "licence.inc"
    ;

/// By path from a prefix, such as /usr or ~/.local.
Tree installed_files(const workshop::App& app, const Program& program, const std::string& package,
                     const Path& project) {
  Tree files = launcher_files(app);
  const std::string place = "lib/" + package + '/' + app.program.filename().native();
  files[place] = {program.bytes, Entry::Kind::program};
  files["bin/" + app.name] = {"../" + place, Entry::Kind::link};
  if (const Path assets = app.program.native() + ".assets"; exists(assets)) {
    const std::string folder = place + ".assets/";
    for (auto& [name, bytes] : read_folder(assets)) files[folder + name] = {std::move(bytes)};
  }
  files["share/doc/" + package + "/copyright.weft"] = {weft_licence};
  for (const char* name : {"LICENSE", "LICENSE.md", "LICENSE.txt", "LICENCE", "COPYING"}) {
    if (!is_regular_file(project / name)) continue;
    files["share/doc/" + package + "/copyright"] = {runner::read_bytes(project / name)};
    break;
  }
  return files;
}

}  // namespace

Packages::Packages(const workshop::App& app, const Options& options, const Bench& in_project)
    : app_(app), project_(in_project.folder), deb_(options.deb), name_(app.name) {
  if (app.version.empty()) {
    throw std::runtime_error(
        "package-version: a desktop package needs one. In CMakeLists.txt, write project(" +
        app.name + " VERSION 0.1.0 ...)");
  }
  archive_time();  // which throws for a bad SOURCE_DATE_EPOCH
  if (deb_ || !options.package.empty()) name_ = package_name(options.package, app.name);
  if (deb_) maintainer_ = find_maintainer(options.maintainer, in_project);
}

bool Packages::lacks_maintainer() const { return maintainer_ == unknown_maintainer; }

Contents Packages::make(const Bench& bench) const {
  const Program program = prepare_program(bench, app_.program);
  Tree files = installed_files(app_, program, name_, project_);

  Contents made;
  const std::string top = app_.name + '-' + app_.version + "-linux-" + program.architecture.name;
  made[top + ".tar.gz"] = size::gzip(tar(files, top + '/'));
  if (deb_) {
    made[name_ + '_' + app_.version + '_' + program.architecture.debian_name + ".deb"] =
        make_deb(bench, {app_, program, name_, maintainer_}, std::move(files));
  }
  return made;
}

}  // namespace weft::bundle
