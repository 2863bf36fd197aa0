#include <weft/bundle/bundle.hpp>

#include <algorithm>
#include <cctype>
#include <optional>
#include <ostream>
#include <utility>

#include <weft/runner/test.hpp>

#include "output.hpp"
#include "packages.hpp"
#include "site.hpp"

namespace weft::bundle {
namespace {

void check_base(const std::string& base) {
  if (base.empty()) return;
  const bool plain = std::ranges::all_of(base, [](unsigned char letter) {
    return std::isalnum(letter) || std::string_view("/-._~%").contains(letter);
  });
  if (plain && base.starts_with('/') && base.ends_with('/') && !base.contains("//")) return;
  throw std::runtime_error("--base '" + base +
                           "' must be a URL's path that starts and ends with a slash, "
                           "such as / or /shop/");
}

void refuse_development(const workshop::BuildTree& tree, const std::string& preset) {
  const std::string cache = runner::read_bytes(tree.folder() / "CMakeCache.txt");
  for (const std::string_view line : runner::lines_of(cache)) {
    if (!line.starts_with("WEFT_VARIANT:") || !line.contains("-dev-")) continue;
    throw std::runtime_error("development-build: the preset '" + preset +
                             "' has WEFT_DEVELOPMENT on, which puts spec code in an app");
  }
}

/// Whether to bundle for a host, of which the user may have asked for this one or the other.
bool is_wanted(const workshop::App& app, const char* host, bool has, bool asked, bool asked_other) {
  if (asked && !has) throw std::runtime_error(app.name + " does not have the host " + host);
  return has && (asked || !asked_other);
}

std::string kilobytes(std::size_t bytes) {
  const std::size_t tenths = (bytes + 50) / 100;
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " kB";
}

std::string describe_site(const Contents& site) {
  std::size_t count = 0, plain = 0, gzip = 0, brotli = 0;
  for (const auto& [name, bytes] : site) {
    const bool is_copy = (name.ends_with(".br") || name.ends_with(".gz")) &&
                         site.contains(name.substr(0, name.size() - 3));
    if (is_copy) continue;
    const bool has_copies = is_compressible(name);
    ++count;
    plain += bytes.size();
    gzip += (has_copies ? site.at(name + ".gz") : bytes).size();
    brotli += (has_copies ? site.at(name + ".br") : bytes).size();
  }
  return std::to_string(count) + " files, " + kilobytes(plain) + "; " + kilobytes(gzip) +
         " with gzip, " + kilobytes(brotli) + " with brotli";
}

}  // namespace

int bundle(const Options& options, const runner::Supervisor& supervisor, std::ostream& out,
           std::ostream& errors) try {
  check_base(options.base);
  const workshop::BuildTree tree(supervisor, workshop::find_project(), options.preset,
                                 [&](std::string_view text) { errors << text << std::flush; });
  if (!tree.configure().succeeded()) throw Refusal("the project could not be configured");
  refuse_development(tree, options.preset);

  const workshop::App app = tree.app(options.app);
  const bool web = is_wanted(app, "web", app.web, options.web, options.desktop);
  std::vector<std::string> targets;
  if (web) {
    require(wasm_opt);
    targets.push_back(app.site_target());
  }
  std::optional<Packages> packages;
  if (is_wanted(app, "desktop", app.desktop, options.desktop, options.web)) {
    packages.emplace(app, options, Bench{supervisor, tree.project()});
    targets.push_back(app.program_target());
  }
  if (!tree.build(targets).succeeded()) throw Refusal(app.name + " could not be built");

  const Bench bench{supervisor, tree.folder() / "CMakeFiles" / (app.name + ".bundle")};
  create_directories(bench.folder);
  const Path folder = options.out.empty() ? proximate(tree.project() / "dist") : Path(options.out);
  Contents files;
  std::string report;
  if (web) {
    Contents site = bundle_site(bench, app.site, app.full, options.base);
    report = (folder / site_prefix).native() + "  " + describe_site(site) + '\n';
    for (auto& [name, bytes] : site) files[std::string(site_prefix) + name] = std::move(bytes);
  }
  if (packages) {
    for (auto& [name, bytes] : packages->make(bench)) {
      report += (folder / name).native() + "  " + kilobytes(bytes.size()) + '\n';
      files[name] = std::move(bytes);
    }
  }
  if (supervisor.stopping()) throw runner::Stopped();
  write_output(folder, files);

  out << runner::printable(report) << std::flush;
  if (packages && packages->lacks_maintainer()) {
    errors << "weft: the .deb names no maintainer. Give --maintainer 'Name <name@example.org>'\n";
  }
  return runner::all_passed;
} catch (const Refusal& refusal) {
  errors << "weft: " << runner::printable(refusal.what()) << '\n';
  return runner::some_failed;
} catch (const runner::Stopped&) {
  errors << "weft: stopped, and nothing was bundled\n";
  return runner::some_failed;
}

}  // namespace weft::bundle
