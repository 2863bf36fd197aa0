#include "debian.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>
#include <ostream>
#include <set>
#include <utility>

#include <weft/base/lower_case.hpp>
#include <weft/size/compress.hpp>

#include "launcher.hpp"

namespace weft::bundle {
namespace {

std::string variable_or_git(const char* variable, const char* setting, const Bench& in_project) {
  const char* value = std::getenv(variable);
  if (value && *value) return value;
  if (runner::find_program("git", {}).empty()) return "";
  return std::string(runner::trimmed(in_project.run("git", {"config", setting}).out));
}

/// The packages of the libraries that the program is linked to.
std::string linked_packages(const Bench& bench, const Program& program) {
  // The tool insists on a source package, and must not find a compiler's own copy of a library.
  runner::replace_file(bench.folder / "debian/control", [](std::ostream&) {});
  const std::string libraries = program.architecture.libraries;
  const std::string answer =
      bench.output_of("dpkg-shlibdeps", {"-O", "-l" + libraries, program.file.filename()},
                      "unknown-library: each library of a .deb's program must come from a package");
  std::string packages(runner::trimmed(std::string_view(answer).substr(answer.find('=') + 1)));

  // It goes by symbols, and so misses that packed relocations need a recent loader.
  const std::string loader = "libc6 (>= 2.36)";
  const std::size_t start = packages.find("libc6 (");
  if (start != packages.npos && program.bytes.contains("GLIBC_ABI_DT_RELR")) {
    const std::string found = packages.substr(start, packages.find(')', start) + 1 - start);
    if (strverscmp(found.c_str(), loader.c_str()) < 0)
      packages.replace(start, found.size(), loader);
  }
  return packages;
}

std::string dependencies(const Bench& bench, const Program& program) {
  // What a program loads only as it runs, by a name in it that shows that it may.
  constexpr std::pair<std::string_view, std::string_view> loaded[] = {
      {"libcurl.so.4", "libcurl4, ca-certificates"},
      {"libgdk_pixbuf-2.0.so", "librsvg2-common"},
      {"libfontconfig.so", "fonts-dejavu-core | fonts-liberation | fonts-noto-core"}};
  std::string packages = linked_packages(bench, program);
  for (const auto& [sign, more] : loaded) {
    if (program.bytes.contains(sign)) packages.append(packages.empty() ? "" : ", ").append(more);
  }
  return packages;
}

/// In KiB, as Debian's policy reckons it: each file rounded up, and one for each folder.
std::size_t installed_size(const Tree& files) {
  std::size_t total = 0;
  std::set<Path> folders;
  for (const auto& [name, entry] : files) {
    total += (entry.bytes.size() + 1023) / 1024;
    for (Path folder = name; !folder.empty();) folders.insert(folder = folder.parent_path());
  }
  return total + folders.size();
}

std::string control(const Bench& bench, const DebianPackage& package, const Tree& files) {
  const auto& [app, program, name, maintainer] = package;
  const std::string title = as_label(app.title, app.name);
  const std::pair<std::string_view, std::string> fields[] = {
      {"Package", name},
      {"Version", app.version},
      {"Architecture", program.architecture.debian_name},
      {"Maintainer", maintainer},
      {"Installed-Size", std::to_string(installed_size(files))},
      {"Depends", dependencies(bench, program)},
      {"Recommends", program.bytes.contains("xdg-open") ? "xdg-utils" : ""},
      {"Section", "misc"},
      {"Priority", "optional"},
      {"Description", as_label(app.description, "desktop app " + title) +
                          "\n This package installs " + title +
                          ", and adds it to the desktop's menu."}};
  std::string text;
  for (const auto& [field, value] : fields) {
    if (!value.empty()) text.append(field).append(": ").append(value) += '\n';
  }
  return text;
}

std::string changelog(const DebianPackage& package) {
  const std::time_t time = archive_time();
  std::tm parts{};
  char date[64];
  std::strftime(date, sizeof date, "%a, %d %b %Y %T +0000", gmtime_r(&time, &parts));
  const std::string& version = package.app.version;
  return package.name + " (" + version + ") unstable; urgency=medium\n\n  * Release " + version +
         ".\n\n -- " + package.maintainer + "  " + date + '\n';
}

std::string md5sums(const Tree& files) {
  std::string text;
  for (const auto& [name, entry] : files) {
    if (entry.kind != Entry::Kind::link) text += md5(entry.bytes) + "  " + name + '\n';
  }
  return text;
}

}  // namespace

std::string package_name(const std::string& wanted, const std::string& app) {
  std::string name = wanted;
  if (name.empty()) {
    for (const char letter : app) name += letter == '_' ? '-' : in_lower_case(letter);
  }
  if (name.size() < 2 || !std::isalnum(static_cast<unsigned char>(name[0])) ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.") != name.npos) {
    throw std::runtime_error("package-name: Debian does not allow '" + name +
                             "'. Give --package two or more of a-z, 0-9, '+', '-' and '.', "
                             "starting with a letter or digit");
  }
  return name;
}

std::string find_maintainer(const std::string& wanted, const Bench& in_project) {
  std::string maintainer = wanted;
  if (maintainer.empty()) {
    const std::string name = variable_or_git("DEBFULLNAME", "user.name", in_project);
    const std::string address = variable_or_git("DEBEMAIL", "user.email", in_project);
    // By custom, DEBEMAIL may hold both.
    if (address.contains('<'))
      maintainer = address;
    else if (name.empty() || !address.contains('@'))
      maintainer = unknown_maintainer;
    else
      maintainer = name + " <" + address + '>';
  }
  const std::size_t address = maintainer.find(" <");
  if (maintainer != as_label(maintainer, "") || maintainer.find('@', address) == maintainer.npos ||
      !maintainer.ends_with('>')) {
    throw std::runtime_error("package-maintainer: '" + runner::one_line(maintainer) +
                             "' is not of the form 'Name <name@example.org>'");
  }
  return maintainer;
}

std::string make_deb(const Bench& bench, const DebianPackage& package, Tree files) {
  files["share/doc/" + package.name + "/changelog.gz"] = {size::gzip(changelog(package))};
  Tree data;
  for (auto& [name, entry] : files) data["usr/" + name] = std::move(entry);
  const Tree about = {{"control", {control(bench, package, data)}}, {"md5sums", {md5sums(data)}}};
  return ar({{"debian-binary", "2.0\n"},
             {"control.tar.xz", tar_xz(about, "./")},
             {"data.tar.xz", tar_xz(data, "./")}});
}

}  // namespace weft::bundle
