#include <weft/reactive/sources.hpp>

#include <cstring>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

constexpr int deepest_source = 6;
constexpr std::size_t longest_description = 8192;
constexpr std::size_t longest_value = 80;

/// It may be an enum, or another integer type of the same size.
template <class T>
std::string print_as(const void* value) {
  T copy;
  std::memcpy(&copy, value, sizeof(T));
  return concat(copy);
}

std::string print_text(std::string_view whole) {
  std::string_view part = whole.substr(0, longest_value);
  part.remove_suffix(unfinished_character_size(part));
  std::string text = with_replacement_characters(part);
  for (char& byte : text) {
    if (static_cast<unsigned char>(byte) < ' ') byte = ' ';
  }
  return concat('"', text, part.size() < whole.size() ? "…" : "\"");
}

std::string print_value(const void* value, ValueType type) {
  switch (value ? type : ValueType::other) {
    case ValueType::boolean: return print_as<bool>(value);
    case ValueType::text: return print_text(*static_cast<const std::string*>(value));
    case ValueType::real32: return print_as<float>(value);
    case ValueType::real64: return print_as<double>(value);
    case ValueType::signed32: return print_as<std::int32_t>(value);
    case ValueType::unsigned32: return print_as<std::uint32_t>(value);
    case ValueType::signed64: return print_as<std::int64_t>(value);
    case ValueType::unsigned64: return print_as<std::uint64_t>(value);
    case ValueType::byte: return print_as<std::uint8_t>(value);
    case ValueType::other: break;
  }
  return {};
}

std::string print_site(Site site) {
  if (site.line() == 0) return {};
  const std::string_view path = site.file_name();
  return concat(path.substr(path.rfind('/') + 1), ':', site.line());
}

const char* name_of_source(Kind kind) {
  switch (kind) {
    case Kind::field: return "field";
    case Kind::memo: return "memo";
    case Kind::watch:
    case Kind::selector: return "selector";
    default: return "signal";
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): to `deepest_source`.
void describe_sources(const Computation* reader, std::string& lines, int depth) {
  for (const Link* link = reader->first_source; link; link = link->next_source) {
    const Source* source = link->source;
    if (source == &runtime.gone || lines.size() > longest_description) continue;
    const Origin origin =
        source->slot != 0 ? origin_of(runtime.slots[source->slot - 1].handle) : Origin();
    lines += concat(depth, '\t', name_of_source(source->kind), '\t',
                    print_value(source->value, origin.type), '\t', print_site(origin.site), '\n');
    if (source->kind == Kind::memo && depth < deepest_source) {
      describe_sources(static_cast<const Computation*>(source), lines, depth + 1);
    }
  }
}

}  // namespace weft::detail
