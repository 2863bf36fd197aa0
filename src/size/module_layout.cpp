#include <algorithm>
#include <utility>

#include "layout.hpp"
#include "module.hpp"
#include "words.hpp"

namespace weft::size {
namespace {

/// wasm-opt writes a space as `\20`.
std::string unescaped(std::string_view text) {
  std::string plain(take_until(text, "\\"));
  while (take(text, "\\")) {
    std::string_view digits = text.substr(0, 2);
    text.remove_prefix(digits.size());
    plain += static_cast<char>(take_number(digits, 16).value_or('?'));
    plain += take_until(text, "\\");
  }
  return plain;
}

/// Reads lines of NUMBER:NAME, unless they were written for some other module.
bool read_symbol_map(const Path& file, Module& module) {
  if (!exists(file)) return false;
  const std::string text = runner::read_text(file);
  std::map<std::size_t, std::string> names;
  for (std::string_view line : runner::lines_of(text)) {
    const auto function = take_number(line);
    if (function && take(line, ":")) names[*function] = unescaped(line);
  }
  if (names.size() != module.imported_functions + module.bodies.size()) return false;
  module.names = std::move(names);
  return true;
}

void add_functions(const Module& module, std::vector<Piece>& pieces) {
  for (const auto& [function, name] : module.names) {
    const std::size_t index = function - module.imported_functions;
    if (function < module.imported_functions || index >= module.bodies.size()) continue;
    const auto [offset, size] = module.bodies[index];
    pieces.push_back({name, offset, size, is_c_function(name)});
  }
}

/// The linker's map gives each variable's address. wasm-opt keeps addresses but drops runs of
/// zeros, so a variable ships as whatever the segments hold of it.
void add_data(const Path& map, std::vector<Module::Segment> segments, std::vector<Piece>& pieces) {
  if (!exists(map)) return;
  std::ranges::sort(segments, {}, &Module::Segment::address);
  const std::string text = runner::read_text(map);
  bool from_c = false;
  for (std::string_view line : runner::lines_of(text)) {
    const auto address = take_number(line, 16), offset = take_number(line, 16),
               size = take_number(line, 16);
    if (!address || !offset || !size) continue;
    // An object file is indented by one step, and its symbols by two.
    constexpr std::string_view step = "        ";
    if (!take(line, " ") || !take(line, step)) continue;
    if (!take(line, step)) {
      from_c = line.contains("/libc.a(");
      continue;
    }
    auto segment = std::ranges::partition_point(
        segments, [&](const Module::Segment& each) { return each.address + each.size <= address; });
    for (const std::size_t end = *address + *size;
         segment != segments.end() && segment->address < end; ++segment) {
      const std::size_t from = std::max(*address, segment->address);
      const std::size_t to = std::min(end, segment->address + segment->size);
      pieces.push_back(
          {std::string(line), segment->offset + (from - segment->address), to - from, from_c});
    }
  }
}

}  // namespace

Layout lay_out_module(const Path& module_file) {
  Layout layout{.bytes = runner::read_bytes(module_file)};
  Module module = read_module(layout.bytes, module_file);
  const std::string site = canonical(module_file).parent_path();
  if (module.names.empty() && module_file.filename() == "app.wasm" &&
      read_symbol_map(site + ".symbols", module)) {
    add_data(site + ".map", module.segments, layout.pieces);
  }
  add_functions(module, layout.pieces);
  layout.sections = std::move(module.sections);
  return layout;
}

}  // namespace weft::size
