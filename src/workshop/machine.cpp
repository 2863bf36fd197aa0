#include <weft/workshop/machine.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ranges>

#include <weft/runner/kinds.hpp>

namespace weft::workshop {
namespace {

using runner::environment;
using runner::Path;
using Words = std::vector<std::string>;

constexpr int oldest_gcc = 15;

// Each has a folder of its own, since this GCC links with whatever libraries lie beside it. Its own
// system root has none of Debian's.
constexpr std::string_view conda_gcc =
    "micromamba create -y -p ~/gcc15 -c conda-forge gxx=15 && "
    R"(export CXX="$HOME/gcc15/bin/g++ --sysroot=/")";
constexpr std::string_view conda_cmake =
    "micromamba create -y -p ~/cmake4 -c conda-forge cmake=4.0 && "
    R"(export PATH="$HOME/cmake4/bin:$PATH")";
constexpr std::string_view conda_emscripten =
    "micromamba create -y -p ~/emscripten -c conda-forge emscripten=4.0.9 && "
    R"(export PATH="$PATH:$HOME/emscripten/bin")";

struct Tool {
  Part part;
  const char* program;
  std::string_view source;
  const char* setting = "";  ///< the cache entry that may name another
  int oldest = 0;            ///< major version
};

constexpr Tool clang{Part::web, "clang++-22", "clang-22", "WEFT_CLANG"};

constexpr Tool tools[] = {
    {Part::building, "cmake", conda_cmake, "", 4},
    {Part::building, "ninja", "ninja-build", "CMAKE_MAKE_PROGRAM"},
    clang,
    {Part::desktop, "pkg-config", "pkgconf", "PKG_CONFIG_EXECUTABLE"},
    {Part::browser, runner::browser_program, "chromium"},
    {Part::site_bundling, "esbuild", "esbuild", "WEFT_ESBUILD"},
    {Part::site_bundling, "wasm-opt", "binaryen", "WEFT_WASM_OPT"},
    {Part::program_bundling, "strip", "binutils"},
    {Part::program_bundling, "readelf", "binutils"},
    {Part::program_bundling, "dpkg-shlibdeps", "dpkg-dev"},
};

Words words_of(std::string_view text) {
  Words words;
  for (const auto word : std::views::split(text, ' ')) {
    if (!word.empty()) words.emplace_back(std::string_view(word));
  }
  return words;
}

/// "4.0.2", from "cmake version 4.0.2".
std::string version_in(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_of("0123456789")));
  text = text.substr(0, text.find_first_not_of("0123456789."));
  return std::string(text.substr(0, text.find_last_not_of('.') + 1));
}

int leading_number(const std::string& text) {
  return static_cast<int>(std::strtol(text.c_str(), nullptr, 10));
}

std::string_view package_of_library(std::string_view library) {
  if (library == "libhwy") return "libhwy-dev";
  if (library == "libcurl") return "libcurl4-openssl-dev";
  return "libgtk-3-dev";  // which brings all that GTK stands on
}

Finding find_file(std::string name, const Path& folder, const std::string& pattern,
                  std::string_view package) {
  std::error_code absent;
  const Words files = is_directory(folder, absent) ? runner::find_files(folder, pattern) : Words();
  return {std::move(name), !files.empty(), files.empty() ? "" : folder / files.front(), package};
}

}  // namespace

std::string Machine::setting(std::string_view name, std::string_view otherwise) const {
  const auto entry = cache_.find(name);
  const bool is_set =
      entry != cache_.end() && !entry->second.empty() && !entry->second.ends_with("NOTFOUND");
  return is_set ? entry->second : std::string(otherwise);
}

std::string Machine::ask(Words arguments) const try {
  const runner::Finished answer = runner::run_process(supervisor_, {std::move(arguments)},
                                                      std::chrono::minutes(1), {.separate = true});
  return answer.succeeded() ? std::string(runner::trimmed(answer.out)) : "";
} catch (const std::system_error&) {
  return "";
}

Finding Machine::compiler(const Words& command) const {
  const auto run = [&](const Words& flags) {
    Words arguments = command;
    arguments.append_range(flags);
    return ask(std::move(arguments));
  };
  // Clang will do as well, if it has GCC's library of that release.
  const std::string macros = run({"-std=c++23", "-xc++", "-includeversion", "-dM", "-E", "-"});
  constexpr std::string_view release = "#define _GLIBCXX_RELEASE ";
  const std::size_t at = macros.find(release);
  const std::string version = run({"-dumpfullversion", "-dumpversion"});
  return {.name = "GCC " + std::to_string(oldest_gcc),
          .usable = at < macros.size() &&
                    leading_number(macros.substr(at + release.size())) >= oldest_gcc,
          .found = version.empty() ? "" : command.front() + ' ' + version,
          .source = conda_gcc};
}

std::string Machine::better_compiler() const {
  if (!environment("CXX").empty()) return "";
  const Path named = runner::find_program("g++-" + std::to_string(oldest_gcc), {});
  return named.empty() || compiler({"c++"}).usable ? "" : named;
}

Finding Machine::compiler() const {
  // CXX may hold a launcher or flags, which CMake keeps apart.
  Words command = words_of(environment("CXX"));
  if (const std::string cached = setting("CMAKE_CXX_COMPILER", ""); !cached.empty()) {
    command = words_of(setting("CMAKE_CXX_COMPILER_ARG1", ""));
    command.insert(command.begin(), cached);
  } else if (command.empty()) {
    const std::string better = better_compiler();
    command = {better.empty() ? "c++" : better};
  }
  return compiler(command);
}

/// Where cmake/toolchain_full.cmake looks. Asking em++ itself would start Python.
Finding Machine::emscripten() const {
  Path program = runner::find_program(setting("WEFT_EMSCRIPTEN", "em++"), {});
  if (program.empty()) {
    program = runner::find_program(environment("EMSDK") + "/upstream/emscripten/em++", {});
  }
  Finding finding{.name = "Emscripten 4", .found = program, .source = conda_emscripten};
  if (program.empty()) return finding;
  if (const Path note = canonical(program).replace_filename("emscripten-version.txt");
      exists(note)) {
    finding.found = version_in(runner::read_text(note));
    finding.usable = leading_number(finding.found) == 4;
  }
  return finding;
}

/// Where cmake/toolchain_small.cmake expects them.
std::vector<Finding> Machine::wasm_libraries() const {
  const Path program = runner::find_program(setting(clang.setting, clang.program), {});
  const Path llvm =
      program.empty() ? "/usr/lib/llvm-22" : canonical(program).parent_path().parent_path();
  const Path wasi = setting("WEFT_WASI_PREFIX", "/usr");
  return {find_file("wasm-ld", llvm, "bin/wasm-ld", "lld-22"),
          find_file("llvm-ar", llvm, "bin/llvm-ar", "llvm-22"),
          find_file("wasi-libc", wasi, "lib/wasm32-wasi/libc.a", "wasi-libc"),
          find_file("libc++", llvm, "lib/wasm32-wasi/libc++.a", "libc++-22-dev-wasm32"),
          find_file("libc++abi", llvm, "lib/wasm32-wasi/libc++abi.a", "libc++abi-22-dev-wasm32"),
          find_file("compiler-rt", llvm, "lib/clang/*/lib/*wasi*/libclang_rt.builtins*.a",
                    "libclang-rt-22-dev-wasm32")};
}

std::vector<Finding> Machine::desktop_libraries() const {
  const std::string pkg_config = setting("PKG_CONFIG_EXECUTABLE", "pkg-config");
  std::vector<Finding> findings;
  for (const std::string& wanted : words_of(WEFT_DESKTOP_LIBRARIES)) {
    const std::size_t sign = wanted.find(">=");
    const std::string library = wanted.substr(0, sign);
    const std::string oldest = sign < wanted.size() ? wanted.substr(sign + 2) : "";
    const std::string found = ask({pkg_config, "--modversion", library});
    findings.push_back({oldest.empty() ? library : std::string(wanted).replace(sign, 2, " "),
                        !found.empty() && strverscmp(found.c_str(), oldest.c_str()) >= 0, found,
                        package_of_library(library)});
  }
  findings.push_back(find_file(
      "the SVG loader", ask({pkg_config, "--variable=gdk_pixbuf_moduledir", "gdk-pixbuf-2.0"}),
      "*svg.so", "librsvg2-common"));
  return findings;
}

std::vector<Finding> Machine::look(Part part, bool all_versions) const {
  std::vector<Finding> findings;
  if (part == Part::building) findings.push_back(compiler());
  for (const Tool& tool : tools) {
    if (tool.part != part) continue;
    const Path file = runner::find_program(setting(tool.setting, tool.program), {});
    const bool is_asked = !file.empty() && (all_versions || tool.oldest > 0);
    const std::string version = is_asked ? version_in(ask({file, "--version"})) : "";
    findings.push_back(
        {tool.program + (tool.oldest > 0 ? ' ' + std::to_string(tool.oldest) : std::string()),
         !file.empty() && leading_number(version) >= tool.oldest,
         version.empty() ? file.native() : version, tool.source});
  }
  if (part == Part::weft_sources) {
    findings.push_back(
        find_file("nlohmann-json", "/usr/include", "nlohmann/json.hpp", "nlohmann-json3-dev"));
  }
  if (part == Part::full) findings.push_back(emscripten());
  if (part == Part::web) findings.append_range(wasm_libraries());
  if (part == Part::desktop) findings.append_range(desktop_libraries());
  return findings;
}

void Machine::require(Part part) const {
  const std::vector<Finding> findings = look(part, false);
  if (!std::ranges::all_of(findings, &Finding::usable)) throw Lack(part, findings);
}

}  // namespace weft::workshop
