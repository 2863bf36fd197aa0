#include "program.hpp"

#include <algorithm>
#include <cstring>
#include <ostream>
#include <utility>

namespace weft::bundle {
namespace {

/// What follows `label` on each line of readelf's that has it, up to `end` or the line's.
std::vector<std::string> values_of(std::string_view report, std::string_view label,
                                   std::string_view end) {
  std::vector<std::string> values;
  for (std::string_view line : runner::lines_of(report)) {
    const std::size_t start = line.find(label);
    if (start == line.npos) continue;
    line = runner::trimmed(line.substr(start + label.size()));
    values.emplace_back(line.substr(0, line.find(end)));
  }
  return values;
}

Architecture architecture_of(const std::string& name, std::string_view report) {
  constexpr std::pair<std::string_view, Architecture> known[] = {
      {"Advanced Micro Devices X86-64", {"x86_64", "amd64", "/usr/lib/x86_64-linux-gnu"}},
      {"AArch64", {"aarch64", "arm64", "/usr/lib/aarch64-linux-gnu"}}};
  const std::string machine = values_of(report, "Machine:", "\n").at(0);
  for (const auto& [description, architecture] : known) {
    if (machine == description) return architecture;
  }
  throw Refusal("not-portable: " + name + " is for " + machine + ", not x86-64 or AArch64");
}

/// A package holds no libraries, so each must be one that any system can have.
void refuse_local_libraries(const std::string& name, std::string_view report,
                            const Architecture& architecture) {
  const Path folders[] = {architecture.libraries, "/usr/lib64", "/usr/lib"};
  const std::vector<std::string> needed = values_of(report, "Shared library: [", "]");
  const auto local = std::ranges::find_if(needed, [&](const std::string& library) {
    return library.contains('/') || std::ranges::none_of(folders, [&](const Path& folder) {
             return exists(folder / library);
           });
  });
  if (local == needed.end()) return;
  throw Refusal("not-portable: " + name + " needs " + *local +
                ", which is not one of the system's libraries. Link it statically");
}

/// Some compilers, such as conda-forge's, give every program a RUNPATH to their own folder.
void remove_search_path(const Bench& bench, const Path& file) {
  const char* script = "remove_search_path.cmake";
  runner::replace_file(bench.folder / script, [](std::ostream& out) {
    out << "file(RPATH_REMOVE FILE \"${program}\")\n";
  });
  bench.output_of("cmake", {"-Dprogram=" + file.native(), "-P", script},
                  "not-portable: the program's RUNPATH cannot be removed");
}

void refuse_new_runtime(const std::string& name, std::string_view report) {
  // The last versions in GCC 12's libstdc++ and libgcc, which Debian 12 has.
  const std::string newest[] = {"GLIBCXX_3.4.30", "CXXABI_1.3.13", "GCC_12.0.0"};
  const auto is_too_new = [&](const std::string& version) {
    return std::ranges::any_of(newest, [&](const std::string& limit) {
      const std::size_t number = limit.find('_') + 1;
      return version.starts_with(limit.substr(0, number)) && version[number] <= '9' &&
             strverscmp(version.c_str(), limit.c_str()) > 0;
    });
  };
  const std::vector<std::string> versions = values_of(report, "Name:", " ");
  const auto version = std::ranges::find_if(versions, is_too_new);
  if (version == versions.end()) return;
  throw Refusal("not-portable: " + name + " needs " + *version +
                ", from a C++ runtime that is newer than Debian 12's. "
                "Leave WEFT_STATIC_RUNTIME on");
}

}  // namespace

Program prepare_program(const Bench& bench, const Path& built) {
  const std::string& name = built.native();
  const std::string report =
      bench.output_of("readelf", {"--wide", "--file-header", "--dynamic", "--version-info", name},
                      "not-portable: " + name + " is not a Linux program");
  const Path file = bench.folder / "program";
  bench.output_of("strip", {"--strip-all", "--remove-section=.comment", "-o", file, name},
                  "not-portable: " + name + " cannot be stripped");
  if (report.contains("(RUNPATH)") || report.contains("(RPATH)")) remove_search_path(bench, file);
  Program program{file, runner::read_bytes(file), architecture_of(name, report)};

  // The flag by which `weft test` reaches an app's spec interpreter.
  if (program.bytes.contains("--weft-serve")) {
    throw Refusal("development-build: " + name + " has spec code in it");
  }
  refuse_local_libraries(name, report, program.architecture);
  refuse_new_runtime(name, report);
  return program;
}

}  // namespace weft::bundle
