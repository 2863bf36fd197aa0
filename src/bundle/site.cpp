#include "site.hpp"

#include <utility>

#include <weft/size/compress.hpp>
#include <weft/size/report.hpp>

namespace weft::bundle {
namespace {

/// The app's own module may use only what its profile's compiler can target, and another's
/// anything.
std::vector<std::string> features_for(std::string_view module, bool full_profile) {
  if (module != "app.wasm") return {"--all-features"};
  std::vector<std::string> features = {"--enable-bulk-memory",
                                       "--enable-multivalue",
                                       "--enable-mutable-globals",
                                       "--enable-nontrapping-float-to-int",
                                       "--enable-reference-types",
                                       "--enable-sign-ext",
                                       "--enable-simd"};
  if (full_profile) features.emplace_back("--enable-exception-handling");
  return features;
}

}  // namespace

void validate_modules(const Bench& bench, const std::string& wasm_opt, const workshop::App& app,
                      const Contents& site) {
  for (const auto& [name, bytes] : site) {
    if (!name.ends_with(".wasm")) continue;
    const std::string fault =
        "invalid-module: " + (app.site / name).native() + " is not valid WebAssembly";
    // wasm-opt would take anything else for the text format, which no browser reads.
    if (!bytes.starts_with(std::string_view("\0asm", 4))) throw Refusal(fault);
    std::vector<std::string> arguments = {app.site / name, "--quiet"};
    arguments.append_range(features_for(name, app.full));
    bench.output_of(wasm_opt, std::move(arguments), fault);
  }
}

void add_compressed_copies(Contents& site, const runner::Supervisor& supervisor) {
  Contents copies;
  for (const auto& [name, bytes] : site) {
    if (!size::is_compressible(name)) continue;
    if (supervisor.stopping()) throw runner::Stopped();
    copies[name + ".br"] = size::brotli(bytes);
    copies[name + ".gz"] = size::gzip(bytes);
  }
  site.merge(copies);
}

std::string describe_site(const Contents& site) {
  std::size_t count = 0, plain = 0, gzip = 0, brotli = 0;
  for (const auto& [name, bytes] : site) {
    const bool is_copy = (name.ends_with(".br") || name.ends_with(".gz")) &&
                         site.contains(name.substr(0, name.size() - 3));
    if (is_copy) continue;
    const bool has_copies = size::is_compressible(name);
    ++count;
    plain += bytes.size();
    gzip += (has_copies ? site.at(name + ".gz") : bytes).size();
    brotli += (has_copies ? site.at(name + ".br") : bytes).size();
  }
  return std::to_string(count) + " files, " + size::amount(plain) + "; " + size::amount(gzip) +
         " with gzip, " + size::amount(brotli) + " with brotli";
}

}  // namespace weft::bundle
