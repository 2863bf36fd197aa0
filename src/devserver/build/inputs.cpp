#include "inputs.hpp"

#include <algorithm>

#include <weft/runner/process.hpp>

namespace weft::devserver {

std::vector<Path> Inputs::read(const Path& tree, const Path& compiling_tree) {
  outputs_.clear();
  readers_.clear();
  read_listing(tree, {"query", "build.ninja"});
  if (compiling_tree != tree) read_listing(compiling_tree, {"query", "build.ninja"});
  read_listing(compiling_tree, {"deps"});

  const Path builds = resolved(builds_);
  std::vector<Path> inputs;
  for (const auto& [input, readers] : readers_) {
    if (!is_within(input, builds)) inputs.emplace_back(input);
  }
  return inputs;
}

// Both tools print "OUTPUT:" and then its inputs, four spaces in.
void Inputs::read_listing(const Path& tree, std::vector<std::string> tool) {
  const bool lists_sources = tool[0] == "deps";
  // A dry run leaves Ninja's logs alone.
  tool.insert(tool.begin(), {"ninja", "-n", "-t"});
  const runner::Command command{.arguments = std::move(tool), .folder = tree};
  if (!exists(tree / "build.ninja") || runner::find_program("ninja", command).empty()) return;
  std::string listing;
  runner::run_process(supervisor_, command, std::chrono::minutes(1),
                      {.separate = true, .on_out = [&](std::string_view out) { listing += out; }});

  for (std::string_view line : runner::lines_of(listing)) {
    if (line == "  outputs:") return;
    if (!line.empty() && !line.starts_with(' ')) {
      outputs_.push_back(tree / line.substr(0, line.rfind(lists_sources ? ": #deps" : ":")));
    } else if (line.starts_with("    ") && !outputs_.empty()) {
      line.remove_prefix(std::min(line.find_first_not_of(" |"), line.size()));
      std::string name(line);
      if (!name.starts_with('/')) name = tree / name;
      std::string& real_name = real_names_[name];
      if (real_name.empty()) real_name = resolved(name);
      Readers& readers = readers_[real_name];
      readers.outputs.push_back(outputs_.size() - 1);
      readers.is_source |= lists_sources;
    }
  }
}

bool Inputs::has_source_among(const Files& files) const {
  return std::ranges::any_of(files, [&](const Path& file) {
    return readers_.contains(file) && readers_.at(file).is_source;
  });
}

void Inputs::outdate_what_reads(const Files& files) const {
  for (const Path& file : files) {
    std::error_code missing;
    const auto saved = last_write_time(file, missing);
    if (missing || !readers_.contains(file)) continue;
    for (const std::size_t output : readers_.at(file).outputs) {
      if (last_write_time(outputs_[output], missing) < saved) continue;
      last_write_time(outputs_[output], saved - std::chrono::seconds(1), missing);
    }
  }
}

}  // namespace weft::devserver
