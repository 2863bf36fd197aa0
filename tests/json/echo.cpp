// Reads a text in each way that hosts.test.mjs compares, natively and in Wasm.

#include <weft/base/parse_number.hpp>
#include <weft/services/json.hpp>

#include "record.hpp"

#ifndef __wasm__
#include <iostream>
#endif

namespace {

using namespace weft;

struct Readings {
  std::string record;  ///< written back, or else the fault
  std::optional<double> real;
  std::optional<float> single;
  std::string whole;  ///< as text, since JavaScript would round it
};

std::string echo(std::string_view text) {
  const Result<test::Record> record = from_json<test::Record>(text);
  return to_json(Readings{.record = record ? to_json(*record) : record.error().detail,
                          .real = parse_number<double>(text),
                          .single = parse_number<float>(text),
                          .whole = to_json(parse_number<std::int64_t>(text))});
}

}  // namespace

#ifdef __wasm__

namespace {
std::string buffer;
}

[[clang::export_name("reserve")]] char* reserve(std::size_t size) {
  buffer.resize(size);
  return buffer.data();
}

/// Gives text that ends with a NUL.
[[clang::export_name("echo")]] const char* echo_buffer() {
  buffer = echo(buffer);
  return buffer.c_str();
}

#else

// Each text comes after a space, its size and a space.
int main() {
  for (std::streamsize size = 0; std::cin >> size;) {
    std::string text(static_cast<std::size_t>(size), '\0');
    std::cin.ignore().read(text.data(), size);
    std::cout << echo(text) << '\n';
  }
}

#endif
