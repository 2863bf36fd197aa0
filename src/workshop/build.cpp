#include <weft/workshop/build.hpp>

#include <ostream>

#include <weft/runner/test.hpp>
#include <weft/workshop/build_tree.hpp>

namespace weft::workshop {
namespace {

struct Product {
  std::string target;
  Path place;
};

/// `host` is empty for all of them.
std::vector<Product> products_of(const App& app, std::string_view host, bool ships) {
  std::vector<Product> products;
  // A program for development runs specs, whatever the app's hosts.
  const bool is_useful = app.desktop || (!ships && host != "desktop");
  if (is_useful && host != "web") products.push_back({app.program_target(), app.program});
  if (app.web && (host.empty() || host == "web")) products.push_back({app.site_target(), app.site});
  return products;
}

int build_products(const BuildTree& tree, const BuildOptions& options, std::ostream& out) {
  const std::string host = options.web ? "web" : options.desktop ? "desktop" : options.spec_host;
  std::vector<Product> products;
  for (const App& app : options.app.empty() ? tree.apps() : std::vector{tree.app(options.app)}) {
    products.append_range(products_of(app, host, options.release));
  }
  if (products.empty()) {
    throw std::runtime_error("there is nothing to build: " + host +
                             " is not among the HOSTS given to weft_add_app");
  }
  if (host == "desktop") tree.require(Part::desktop);

  // One by one, so that a mistake in a source is shown by one compiler and not by two.
  for (const auto& [target, place] : products) {
    if (!tree.build({target}).succeeded()) return runner::some_failed;
    if (!options.spec_host.empty()) continue;
    out << "Built " << runner::one_line(proximate(place).native()) << '\n' << std::flush;
  }
  return runner::all_passed;
}

}  // namespace

int build_apps(const BuildOptions& options, const runner::Supervisor& supervisor,
               std::ostream& out) {
  const char* usual_preset = options.release ? release_preset : development_preset;
  const BuildTree tree(supervisor, find_project(),
                       options.preset.empty() ? usual_preset : options.preset);
  if (!tree.configure().succeeded()) return runner::some_failed;
  try {
    return build_products(tree, options, out);
  } catch (const Lack& lack) {
    if (options.spec_host.empty() || lack.part == Part::building) throw;
    out << lack.summary << "; see weft doctor\n";
    return runner::skip_status;
  }
}

}  // namespace weft::workshop
