#include "program.hpp"

#include <cstring>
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
      {"Advanced Micro Devices X86-64", {"x86_64", "amd64"}}, {"AArch64", {"aarch64", "arm64"}}};
  const std::string machine = values_of(report, "Machine:", "\n").at(0);
  for (const auto& [description, architecture] : known) {
    if (machine == description) return architecture;
  }
  throw Refusal("not-portable: " + name + " is for " + machine + ", not x86-64 or AArch64");
}

void refuse_local_libraries(const std::string& name, std::string_view report) {
  const auto refuse = [&](const std::string& fault) {
    throw Refusal("not-portable: " + name + ' ' + fault +
                  ", which is on this machine alone. Link such libraries statically");
  };
  // Even one from $ORIGIN is meant for the build tree, as a package holds no libraries.
  for (const char* label : {"Library rpath: [", "Library runpath: ["}) {
    for (const std::string& folders : values_of(report, label, "]")) {
      refuse("has a RUNPATH to " + folders);
    }
  }
  for (const std::string& library : values_of(report, "Shared library: [", "]")) {
    if (library.contains('/')) refuse("needs " + library);
  }
}

void refuse_new_runtime(const std::string& name, std::string_view report) {
  // The last versions in GCC 12's libstdc++ and libgcc, which Debian 12 has.
  constexpr std::string_view newest[] = {"GLIBCXX_3.4.30", "CXXABI_1.3.13", "GCC_12.0.0"};
  for (const std::string& version : values_of(report, "Name:", " ")) {
    for (const std::string_view limit : newest) {
      const std::size_t number = limit.find('_') + 1;
      const bool comparable =
          version.starts_with(limit.substr(0, number)) && version[number] <= '9';
      if (!comparable || strverscmp(version.c_str(), std::string(limit).c_str()) <= 0) continue;
      throw Refusal("not-portable: " + name + " needs " + version +
                    ", from a C++ runtime that is newer than Debian 12's. "
                    "Leave WEFT_STATIC_RUNTIME on");
    }
  }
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
  Program program{file, runner::read_bytes(file), architecture_of(name, report)};

  // The flag by which `weft test` reaches an app's spec interpreter.
  if (program.bytes.contains("--weft-serve")) {
    throw Refusal("development-build: " + name + " has spec code in it");
  }
  refuse_local_libraries(name, report);
  refuse_new_runtime(name, report);
  return program;
}

}  // namespace weft::bundle
