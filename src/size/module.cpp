#include "module.hpp"

#include <array>
#include <cstdint>

#include <weft/base/format.hpp>

namespace weft::size {
namespace {

/// Reads a range of a module's bytes, and never past it.
class Cursor {
 public:
  Cursor(std::string_view bytes, std::size_t offset, const Path& file)
      : rest_(bytes), offset_(offset), file_(file) {}

  std::size_t offset() const { return offset_; }
  std::string_view rest() const { return rest_; }

  [[noreturn]] void reject(std::string_view cause) const {
    throw runner::InputError(file_, 0, concat("at byte ", offset_, ", ", cause));
  }

  Cursor take(std::size_t size) {
    if (size > rest_.size()) reject("the module is cut short or damaged");
    const Cursor taken(rest_.substr(0, size), offset_, file_);
    rest_.remove_prefix(size);
    offset_ += size;
    return taken;
  }

  std::uint8_t byte() { return take(1).rest_[0]; }

  /// In LEB128.
  std::size_t number() {
    std::size_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const std::size_t digit = byte();
      value |= (digit & 0x7f) << shift;
      if (digit < 0x80) return value;
    }
    reject("a number is too long");
  }

  /// A length, and then that many bytes.
  Cursor block() { return take(number()); }

 private:
  std::string_view rest_;
  std::size_t offset_;
  const Path& file_;
};

constexpr std::array<std::string_view, 14> section_names = {
    "custom", "type",  "import",  "function", "table", "memory",     "global",
    "export", "start", "element", "code",     "data",  "data count", "tag"};

void skip_limits(Cursor& in) {
  const bool has_maximum = (in.byte() & 1) != 0;
  in.number();
  if (has_maximum) in.number();
}

void read_imports(Cursor in, Module& module) {
  enum Kind : std::uint8_t { function, table, memory, global, tag };
  for (std::size_t left = in.number(); left > 0; --left) {
    in.block();
    in.block();
    switch (in.byte()) {
      case function:
        in.number();
        ++module.imported_functions;
        break;
      case table: in.byte(); [[fallthrough]];
      case memory: skip_limits(in); break;
      case global:
      case tag:
        in.byte();
        in.number();
        break;
      default: in.reject("an import is of no known kind");
    }
  }
}

void read_bodies(Cursor in, Module& module) {
  for (std::size_t left = in.number(); left > 0; --left) {
    const std::size_t start = in.offset();
    in.block();
    module.bodies.push_back({start, in.offset() - start});
  }
}

void read_segments(Cursor in, Module& module) {
  constexpr std::uint8_t passive = 1, i32_const = 0x41, end = 0x0b;
  for (std::size_t left = in.number(); left > 0; --left) {
    const std::size_t mode = in.number();
    if (mode == passive) {
      in.block();
      continue;
    }
    // The rest stays unnamed if an address is worked out as the module loads.
    if (mode != 0 || in.byte() != i32_const) return;
    const std::size_t address = in.number();
    if (in.byte() != end) return;
    const Cursor data = in.block();
    module.segments.push_back({address, data.offset(), data.rest().size()});
  }
}

void read_names(Cursor in, Module& module) {
  constexpr std::uint8_t of_functions = 1;
  while (!in.rest().empty()) {
    const std::uint8_t kind = in.byte();
    Cursor names = in.block();
    if (kind != of_functions) continue;
    for (std::size_t left = names.number(); left > 0; --left) {
      const std::size_t function = names.number();
      module.names[function] = names.block().rest();
    }
  }
}

}  // namespace

Module read_module(std::string_view bytes, const Path& file) {
  constexpr std::string_view header("\0asm\1\0\0\0", 8);
  if (!bytes.starts_with(header)) throw runner::InputError(file, 0, "it is not a Wasm module");
  Cursor in(bytes.substr(header.size()), header.size(), file);
  Module module;
  std::size_t declared_functions = 0;
  while (!in.rest().empty()) {
    const std::uint8_t id = in.byte();
    if (id >= section_names.size()) in.reject("a section is of no known kind");
    Cursor section = in.block();
    const std::string_view name = id == 0 ? section.block().rest() : section_names[id];
    module.sections.emplace_back(std::string(name), section.rest().size());
    if (id == 0) {
      if (name == "name") read_names(section, module);
    } else if (name == "import") {
      read_imports(section, module);
    } else if (name == "function") {
      declared_functions = section.number();
    } else if (name == "code") {
      read_bodies(section, module);
    } else if (name == "data") {
      read_segments(section, module);
    }
  }
  if (declared_functions != module.bodies.size()) in.reject("the module is cut short or damaged");
  return module;
}

}  // namespace weft::size
