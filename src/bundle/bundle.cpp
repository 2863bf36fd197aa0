#include <weft/bundle/bundle.hpp>

#include <algorithm>
#include <cctype>
#include <optional>
#include <ostream>
#include <utility>

#include <weft/runner/test.hpp>
#include <weft/size/report.hpp>

#include "output.hpp"
#include "packages.hpp"
#include "renaming.hpp"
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
  if (!tree.cache()["WEFT_VARIANT"].contains("-dev-")) return;
  throw std::runtime_error("development-build: the preset '" + preset +
                           "' has WEFT_DEVELOPMENT on, which puts spec code in an app");
}

/// Whether to bundle for a host, of which the user may have asked for this one or the other.
bool is_wanted(const workshop::App& app, const char* host, bool has, bool asked, bool asked_other) {
  if (asked && !has) throw std::runtime_error(app.name + " does not have the host " + host);
  return has && (asked || !asked_other);
}

void require_packaging_tools(const workshop::BuildTree& tree, bool deb) {
  std::vector<workshop::Finding> tools = tree.machine().examine(workshop::Part::program_bundling);
  if (!deb) std::erase_if(tools, [](const auto& tool) { return tool.name == "dpkg-shlibdeps"; });
  if (std::ranges::all_of(tools, &workshop::Finding::usable)) return;
  throw workshop::Lack(workshop::Part::program_bundling, tools);
}

Contents make_site(const Bench& bench, const workshop::BuildTree& tree, const workshop::App& app,
                   const std::string& base) {
  const std::string wasm_opt = tree.cache()["WEFT_WASM_OPT"];
  Contents site = read_folder(app.site);
  validate_modules(bench, wasm_opt.empty() ? "wasm-opt" : wasm_opt, app, site);
  site = with_hashed_names(std::move(site), base);
  add_compressed_copies(site, bench.supervisor);
  return site;
}

}  // namespace

int bundle(const Options& options, const runner::Supervisor& supervisor, std::ostream& out,
           std::ostream& errors) try {
  check_base(options.base);
  const workshop::BuildTree tree(supervisor, workshop::find_project(), options.preset);
  if (!tree.configure().succeeded()) throw Refusal("the project could not be configured");
  refuse_development(tree, options.preset);

  const workshop::App app = tree.app(options.app);
  const bool web = is_wanted(app, "web", app.web, options.web, options.desktop);
  std::vector<std::string> targets;
  if (web) {
    tree.require(workshop::Part::site_bundling);
    targets.push_back(app.site_target());
  }
  std::optional<Packages> packages;
  if (is_wanted(app, "desktop", app.desktop, options.desktop, options.web)) {
    require_packaging_tools(tree, options.deb);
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
    Contents site = make_site(bench, tree, app, options.base);
    report = (folder / site_prefix).native() + "  " + describe_site(site) + '\n';
    for (auto& [name, bytes] : site) files[std::string(site_prefix) + name] = std::move(bytes);
  }
  if (packages) {
    for (auto& [name, bytes] : packages->make(bench)) {
      report += (folder / name).native() + "  " + size::amount(bytes.size()) + '\n';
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
