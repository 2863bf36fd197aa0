#include "site.hpp"

#include <algorithm>
#include <utility>

#include <weft/size/compress.hpp>

#include "renaming.hpp"

namespace weft::bundle {
namespace {

void validate_module(const Bench& bench, const Path& module, bool full_profile) {
  // Those that the compilers target, and so no more than a browser is known to need.
  std::vector<std::string> arguments = {module,
                                        "--quiet",
                                        "--enable-bulk-memory",
                                        "--enable-multivalue",
                                        "--enable-mutable-globals",
                                        "--enable-nontrapping-float-to-int",
                                        "--enable-reference-types",
                                        "--enable-sign-ext",
                                        "--enable-simd"};
  if (full_profile) arguments.emplace_back("--enable-exception-handling");
  bench.output_of(wasm_opt, std::move(arguments),
                  "invalid-module: " + module.native() + " is not valid WebAssembly");
}

}  // namespace

bool is_compressible(const Path& file) {
  constexpr std::string_view kinds[] = {".css", ".csv", ".html", ".ico",        ".js",  ".json",
                                        ".map", ".md",  ".mjs",  ".otf",        ".svg", ".ttf",
                                        ".txt", ".xml", ".wasm", ".webmanifest"};
  return std::ranges::contains(kinds, file.extension().native());
}

Contents bundle_site(const Bench& bench, const Path& folder, bool full_profile,
                     const std::string& base) {
  Contents built = read_folder(folder);
  for (const auto& [name, bytes] : built) {
    if (!name.ends_with(".wasm")) continue;
    // wasm-opt would take anything else for the text format, which no browser reads.
    if (!bytes.starts_with(std::string_view("\0asm", 4))) {
      throw Refusal("invalid-module: " + (folder / name).native() + " is not WebAssembly");
    }
    validate_module(bench, folder / name, full_profile);
  }

  Contents site = with_hashed_names(std::move(built), base);
  Contents copies;
  for (const auto& [name, bytes] : site) {
    if (!is_compressible(name)) continue;
    if (bench.supervisor.stopping()) throw runner::Stopped();
    copies[name + ".br"] = size::brotli(bytes);
    copies[name + ".gz"] = size::gzip(bytes);
  }
  site.merge(copies);
  return site;
}

}  // namespace weft::bundle
