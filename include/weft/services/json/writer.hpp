#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <weft/services/json/names.hpp>

namespace weft::detail::json {

class Writer;

/// A value to be written, with its type erased.
struct Source {
  const void* value;
  void (*write)(Writer& out, const void* value);
};

/// Writes compact JSON, and puts in the commas.
class Writer {
 public:
  static std::string write(Source whole);

  /// Text that is JSON already.
  void literal(std::string_view json);
  void number(double value);
  void number(float value);
  void string(std::string_view bytes);
  /// The name at `index`, or null if there is none.
  void choice(Names names, std::uint64_t index);

  void open(char bracket);
  void key(std::string_view name);
  void close(char bracket);

  void tuple(std::initializer_list<Source> elements);
  void object(Names names, std::initializer_list<Source> members);

 private:
  std::string text_;
  bool after_value_ = false;
};

}  // namespace weft::detail::json
