#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <weft/base/function.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/services/failure.hpp>
#include <weft/services/json/names.hpp>

namespace weft::detail::json {

class Reader;

/// A value to be read into, with its type erased.
struct Target {
  void* value;
  bool (*read)(Reader& in, void* value);
};

/// Reads JSON in one pass, straight into values. Each function takes one value from the text, and
/// returns false once it has recorded a fault.
class Reader {
 public:
  static constexpr int depth_limit = 256;

  static Result<void> read(std::string_view text, Target whole);

  /// Takes a null if one is next. That none is, is not a fault.
  bool take_null() { return take("null"); }

  bool boolean(bool& value);
  bool integer(IntegerRange range, std::uint64_t& bits);
  bool number(double& value);
  bool number(float& value);
  bool string(std::string& value);
  bool choice(Names names, std::uint64_t& index);

  bool array(FunctionRef<bool()> read_element);
  /// An array of exactly `size` elements.
  bool array(std::size_t size, FunctionRef<bool(std::size_t index)> read_element);
  bool tuple(std::initializer_list<Target> elements);
  bool map(FunctionRef<bool(const std::string& key)> read_value);
  bool object(Names names, std::initializer_list<Target> members);

  /// Records that well-formed JSON is not what the type needs.
  bool refuse(std::string_view reason);

 private:
  explicit Reader(std::string_view text) : text_(text) {}

  char current() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  char next_token();
  bool take(std::string_view token);
  bool take_number(std::string_view& number);
  bool take_escape(std::string& value);
  bool take_code_unit(char32_t& unit);
  bool list(char close, FunctionRef<bool()> read_item);
  bool skip();

  bool expected(std::string_view wanted);
  bool malformed(std::string_view wanted);
  bool within(std::string_view step);

  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::string fault_;
  std::string place_;  ///< of the fault, such as ".items[2]", built on the way out
  bool placed_by_offset_ = false;
};

}  // namespace weft::detail::json
