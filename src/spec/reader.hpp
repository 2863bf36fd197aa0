#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <weft/spec/spec.hpp>

namespace weft::spec {

/// An S-expression. Numbers and keywords are words: the grammar gives them their meaning.
struct Datum {
  enum class Kind : std::uint8_t { list, word, string };

  Kind kind = Kind::list;
  Position position;
  std::string text;
  std::vector<Datum> items;
};

/// Reads every top-level datum. Throws `ParseError`.
std::vector<Datum> read_data(std::string_view source);

/// Writes a datum back, on one line.
std::string to_source(const Datum& datum);

/// Throws a `ParseError`.
[[noreturn]] void reject(Position position, std::string message);

}  // namespace weft::spec
