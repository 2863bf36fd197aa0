#include "staleness.hpp"

#include <ostream>

#include <weft/runner/process.hpp>

namespace weft::workshop {

bool Stamp::is_current() const { return exists(file_) && runner::read_bytes(file_) == text_; }

void Stamp::record() const {
  if (!is_current()) runner::replace_file(file_, [&](std::ostream& out) { out << text_; });
}

std::string preset_inputs(const Path& project) {
  std::string inputs = project.native() + '\n' + installation().native() + '\n';
  for (const char* name : {"CMakePresets.json", "CMakeUserPresets.json"}) {
    if (exists(project / name)) inputs += runner::read_bytes(project / name);
  }
  return inputs;
}

bool is_self_contained(std::string_view presets) {
  return !presets.contains("\"include\"") && !presets.contains("env{");
}

std::string installed_release() {
  if (!exists(installation() / "share/weft")) return "";
  const Path program = runner::this_program();
  return std::to_string(file_size(program)) + ' ' +
         std::to_string(last_write_time(program).time_since_epoch().count());
}

void remove_former_products(const Path& tree, const std::vector<App>& apps) {
  std::string products = "\n";
  const auto add = [&](const Path& product) {
    const Path place = relative(product, tree);
    // Only what is in the tree is Weft's to remove.
    if (*place.begin() != ".." && place != ".") products += place.native() + '\n';
  };
  for (const App& app : apps) {
    add(app.program);
    if (app.web) add(app.site);
  }

  const Path list = tree / "weft-products.txt";
  const std::string former = exists(list) ? runner::read_bytes(list) : "";
  for (const std::string_view place : runner::lines_of(former)) {
    const bool is_gone = !place.empty() && !products.contains('\n' + std::string(place) + '\n');
    if (is_gone) remove_all(tree / place);
  }
  Stamp(list, products).record();
}

}  // namespace weft::workshop
