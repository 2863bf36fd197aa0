#include <weft/services/json/reader.hpp>

#include <cmath>
#include <limits>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>

#include "json_escapes.hpp"

namespace weft::detail::json {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::size_t longest_quoted_number = 24;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool starts_number(char c) { return c == '-' || is_digit(c); }
bool is_high_surrogate(char32_t unit) { return unit >> 10 == 0xD800 >> 10; }
bool is_low_surrogate(char32_t unit) { return unit >> 10 == 0xDC00 >> 10; }

void append_utf8(std::string& text, char32_t code) {
  int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  const char32_t lead_mark = tail == 0 ? 0 : 0xFF80 >> tail;
  text += static_cast<char>(lead_mark | code >> 6 * tail);
  while (tail-- > 0) text += static_cast<char>(0x80 | (code >> 6 * tail & 0x3F));
}

}  // namespace

Result<void> Reader::read(std::string_view text, Target whole) {
  Reader in(text);
  if (text.starts_with(byte_order_mark)) in.at_ = byte_order_mark.size();
  if (whole.read(in, whole.value)) {
    in.next_token();
    if (in.at_ == text.size()) return {};
    in.malformed("the end");
  }
  std::string_view place = in.place_;
  if (place.starts_with('.')) place.remove_prefix(1);
  return std::unexpected(
      Failure{Failure::Kind::invalid_data, concat(place, place.empty() ? "" : ": ", in.fault_)});
}

// Faults

bool Reader::refuse(std::string_view reason) {
  fault_ = reason;
  return false;
}

bool Reader::malformed(std::string_view wanted) {
  placed_by_offset_ = true;
  return refuse(concat("expected ", wanted, " at offset ", at_));
}

bool Reader::within(std::string_view step) {
  if (!placed_by_offset_) place_ = concat(step, place_);
  return false;
}

bool Reader::expected(std::string_view wanted) {
  const char first = next_token();
  const std::size_t start = at_;
  if (!skip()) return false;
  std::string_view found(text_.data() + start, at_ - start);
  if (found.size() > longest_quoted_number) found = "a long number";
  if (first == '"') found = "a string";
  if (first == '[') found = "an array";
  if (first == '{') found = "an object";
  return refuse(concat("expected ", wanted, ", found ", found));
}

// Tokens

char Reader::next_token() {
  while (current() == ' ' || current() == '\n' || current() == '\r' || current() == '\t') ++at_;
  return current();
}

bool Reader::take(std::string_view token) {
  next_token();
  const bool found = std::string_view(text_.data() + at_, text_.size() - at_).starts_with(token);
  if (found) at_ += token.size();
  return found;
}

bool Reader::take_number(std::string_view& number) {
  const auto take_either = [&](char one, char other) {
    const bool found = current() == one || current() == other;
    at_ += found ? 1 : 0;
    return found;
  };
  const auto take_digits = [&] {
    if (!is_digit(current())) return malformed("a digit");
    while (is_digit(current())) ++at_;
    return true;
  };
  const std::size_t start = at_;
  take_either('-', '-');
  if (!take_either('0', '0') && !take_digits()) return false;
  if (take_either('.', '.') && !take_digits()) return false;
  if (take_either('e', 'E')) {
    take_either('+', '-');
    if (!take_digits()) return false;
  }
  number = {text_.data() + start, at_ - start};
  return true;
}

bool Reader::take_code_unit(char32_t& unit) {
  unit = 0;
  for (int count = 0; count < 4; ++count, ++at_) {
    const char c = current();
    const std::size_t digit = hex_digits.find(c >= 'A' ? static_cast<char>(c | 0x20) : c);
    if (digit == hex_digits.npos) return malformed("a hexadecimal digit");
    unit = unit << 4 | static_cast<char32_t>(digit);
  }
  return true;
}

bool Reader::take_escape(std::string& value) {
  if (current() != 'u') {
    const std::size_t letter = escape_letters.find(current());
    if (letter == escape_letters.npos) return malformed("an escape");
    value += escaped[letter];
    ++at_;
    return true;
  }
  ++at_;
  char32_t code = 0;
  if (!take_code_unit(code)) return false;
  if (const std::size_t after = at_; is_high_surrogate(code)) {
    char32_t low = 0;
    if (current() == '\\' && take("\\u") && take_code_unit(low) && is_low_surrogate(low)) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    } else {
      at_ = after;
    }
  }
  if (code >= stray_byte_base + 0x80 && code <= stray_byte_base + 0xFF) {
    value += static_cast<char>(code - stray_byte_base);
  } else {
    append_utf8(value, is_high_surrogate(code) || is_low_surrogate(code) ? U'\uFFFD' : code);
  }
  return true;
}

// Single values

bool Reader::boolean(bool& value) {
  value = take("true");
  return value || take("false") || expected("true or false");
}

bool Reader::integer(IntegerRange range, std::uint64_t& bits) {
  const std::size_t start = at_;
  if (std::string_view digits; starts_number(next_token()) && take_number(digits)) {
    if (const auto parsed = parse_integer(digits, range)) {
      bits = *parsed;
      return true;
    }
  }
  at_ = start;
  return expected(concat("an integer from ", range.min, " to ", range.max));
}

bool Reader::number(double& value) {
  value = std::numeric_limits<double>::quiet_NaN();
  if (take_null()) return true;
  if (!starts_number(current())) return expected("a number");
  std::string_view decimal;
  if (!take_number(decimal)) return false;
  value = nearest_double(decimal);
  return true;
}

bool Reader::number(float& value) {
  const std::size_t start = at_;
  double wide = 0;
  if (!number(wide)) return false;
  value = static_cast<float>(wide);
  if (std::isinf(value) == std::isinf(wide)) return true;
  at_ = start;
  return expected("a number that fits a float");
}

bool Reader::string(std::string& value) {
  if (!take("\"")) return expected("a string");
  value.clear();
  while (current() != '"') {
    if (static_cast<unsigned char>(current()) < ' ') return malformed("a closing quote");
    if (current() == '\\') {
      ++at_;
      if (!take_escape(value)) return false;
    } else {
      const std::size_t size = character_size({text_.data() + at_, text_.size() - at_});
      if (size == 0) return malformed("UTF-8");
      value.append(text_.data() + at_, size);
      at_ += size;
    }
  }
  ++at_;
  return true;
}

bool Reader::choice(Names names, std::uint64_t& index) {
  std::string word;
  if (!string(word)) return false;
  std::string choices;
  for (index = 0; !names.empty(); ++index) {
    const std::string_view name = names.pop();
    if (name == word) return true;
    choices += concat(index > 0 ? ", \"" : "\"", name, '"');
  }
  return refuse(concat("expected one of ", choices));
}

// Arrays and objects

/// Reads from an opening bracket to `close`.
bool Reader::list(char close, FunctionRef<bool()> read_item) {
  if (++depth_ > depth_limit) return malformed(concat("at most ", depth_limit, " levels"));
  ++at_;
  if (!take({&close, 1})) {
    do {
      if (!read_item()) return false;
    } while (take(","));
    if (!take({&close, 1})) return malformed(concat("',' or '", close, "'"));
  }
  --depth_;
  return true;
}

bool Reader::array(FunctionRef<bool()> read_element) {
  if (next_token() != '[') return expected("an array");
  std::size_t index = 0;
  return list(']', [&] {
    if (!read_element()) return within(concat('[', index, ']'));
    ++index;
    return true;
  });
}

bool Reader::array(std::size_t size, FunctionRef<bool(std::size_t index)> read_element) {
  std::size_t count = 0;
  if (!array([&] { return ++count <= size ? read_element(count - 1) : skip(); })) return false;
  return count == size || refuse(concat("expected an array of ", size, ", found one of ", count));
}

bool Reader::tuple(std::initializer_list<Target> elements) {
  return array(elements.size(), [&](std::size_t index) {
    const Target& element = elements.begin()[index];
    return element.read(*this, element.value);
  });
}

bool Reader::map(FunctionRef<bool(const std::string& key)> read_value) {
  if (next_token() != '{') return expected("an object");
  std::string key;
  return list('}', [&] {
    if (next_token() != '"') return malformed("a key in quotes");
    if (!string(key)) return false;
    if (!take(":")) return malformed("':'");
    return read_value(key) || within(concat('.', key));
  });
}

bool Reader::object(Names names, std::initializer_list<Target> members) {
  return map([&](const std::string& key) {
    Names rest = names;
    for (const Target& member : members) {
      if (rest.pop() == key) return member.read(*this, member.value);
    }
    return skip();
  });
}

bool Reader::skip() {
  const char first = next_token();
  if (first == '[') return array([&] { return skip(); });
  if (first == '{') return map([&](const std::string& /*key*/) { return skip(); });
  if (std::string ignored; first == '"') return string(ignored);
  if (std::string_view ignored; starts_number(first)) return take_number(ignored);
  return take("true") || take("false") || take_null() || malformed("a value");
}

}  // namespace weft::detail::json
