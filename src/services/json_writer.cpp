#include <weft/services/json/writer.hpp>

#include <cmath>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>

#include "json_escapes.hpp"

namespace weft::detail::json {

std::string Writer::write(Source whole) {
  Writer out;
  whole.write(out, whole.value);
  return std::move(out.text_);
}

void Writer::literal(std::string_view json) {
  if (after_value_) text_ += ',';
  text_ += json;
  after_value_ = true;
}

void Writer::number(double value) {
  if (std::isnan(value)) {
    literal("null");
  } else if (std::isinf(value)) {
    literal(value < 0 ? "-1e999" : "1e999");
  } else if (value == 0 && std::signbit(value)) {
    literal("-0.0");
  } else {
    literal(Digits(value));
  }
}

void Writer::number(float value) {
  if (std::isfinite(value) && value != 0) {
    literal(Digits(value));
  } else {
    number(double{value});
  }
}

void Writer::string(std::string_view bytes) {
  literal("\"");
  while (!bytes.empty()) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const std::size_t size = character_size(bytes);
    if (size > 0 && lead >= ' ' && lead != '"' && lead != '\\') {
      text_.append(bytes, 0, size);
    } else if (const std::size_t at = escaped.find(bytes.front()); at != escaped.npos) {
      text_ += '\\';
      text_ += escape_letters[at];
    } else {
      text_ += size > 0 ? "\\u00" : "\\udc";
      text_ += hex_digits[lead >> 4];
      text_ += hex_digits[lead & 0xF];
    }
    bytes.remove_prefix(size > 0 ? size : 1);
  }
  text_ += '"';
}

void Writer::choice(Names names, std::uint64_t index) {
  for (; index > 0 && !names.empty(); --index) names.pop();
  names.empty() ? literal("null") : string(names.pop());
}

void Writer::open(char bracket) {
  literal({&bracket, 1});
  after_value_ = false;
}

void Writer::key(std::string_view name) {
  string(name);
  text_ += ':';
  after_value_ = false;
}

void Writer::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
}

void Writer::tuple(std::initializer_list<Source> elements) {
  open('[');
  for (const Source& element : elements) element.write(*this, element.value);
  close(']');
}

void Writer::object(Names names, std::initializer_list<Source> members) {
  open('{');
  for (const Source& member : members) {
    key(names.pop());
    member.write(*this, member.value);
  }
  close('}');
}

}  // namespace weft::detail::json
