#include "reader.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/utf8.hpp>
#include <weft/spec/parse.hpp>

#include "wording.hpp"

namespace weft::spec {
namespace {

class Reader {
 public:
  explicit Reader(std::string_view source) : rest_(source) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
  }

  std::vector<Datum> read_all() {
    std::vector<Datum> data = read_items(0);
    if (!rest_.empty()) reject(position_, "this ) closes nothing");
    return data;
  }

 private:
  bool at_any(std::string_view bytes) const { return !rest_.empty() && bytes.contains(rest_[0]); }

  /// Text pasted from a web page often has no-break spaces.
  bool at_space() const { return at_any(" \t\f\r\n") || rest_.starts_with("\u00A0"); }

  /// Takes one character. Every kind of line end comes out as "\n".
  std::string_view take() {
    if (at_any("\r\n")) {
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
      position_ = {.line = position_.line + 1, .column = 1};
      return "\n";
    }
    const std::string_view character = rest_.substr(0, character_size(rest_));
    if (character.empty() || character[0] == '\0') {
      reject(position_, "this is not UTF-8 text; save the file as UTF-8");
    }
    rest_.remove_prefix(character.size());
    ++position_.column;
    return character;
  }

  void skip_blanks() {
    while (at_space() || at_any(";")) {
      if (take() != ";") continue;
      while (!rest_.empty() && !at_any("\r\n")) take();
    }
  }

  /// Reads up to a closing parenthesis or the end.
  std::vector<Datum> read_items(int depth) {
    std::vector<Datum> items;
    for (skip_blanks(); !rest_.empty() && !at_any(")"); skip_blanks()) {
      if (at_any("(")) {
        items.push_back(read_list(depth + 1));
      } else {
        items.push_back(at_any("\"") ? read_string() : read_word());
      }
    }
    return items;
  }

  Datum read_list(int depth) {
    if (depth > max_nesting) {
      reject(position_, "forms nest more than " + std::to_string(max_nesting) + " levels deep");
    }
    Datum list{.kind = Datum::Kind::list, .position = position_};
    take();
    list.items = read_items(depth);
    if (rest_.empty()) reject(list.position, "this ( is never closed");
    take();
    return list;
  }

  Datum read_word() {
    Datum word{.kind = Datum::Kind::word, .position = position_};
    while (!rest_.empty() && !at_space() && !at_any("();\"")) word.text += take();
    return word;
  }

  Datum read_string() {
    Datum string{.kind = Datum::Kind::string, .position = position_};
    take();
    while (!at_any("\"")) {
      if (rest_.empty()) reject(string.position, "this string is never closed");
      string.text += at_any("\\") ? read_escape() : take();
    }
    take();
    return string;
  }

  std::string_view read_escape() {
    constexpr std::string_view letters = "nrt\\\"";
    constexpr std::string_view meanings = "\n\r\t\\\"";
    const Position start = position_;
    take();
    if (!at_any(letters)) reject(start, R"(unknown escape; a string takes \n \r \t \\ and \")");
    return meanings.substr(letters.find(take()), 1);
  }

  std::string_view rest_;
  Position position_{.line = 1, .column = 1};
};

}  // namespace

std::vector<Datum> read_data(std::string_view source) { return Reader(source).read_all(); }

std::string to_source(const Datum& datum) {
  if (datum.kind == Datum::Kind::word) return datum.text;
  if (datum.kind == Datum::Kind::string) return quote(datum.text);
  std::string source = "(";
  for (const Datum& item : datum.items) {
    if (&item != datum.items.data()) source += ' ';
    source += to_source(item);
  }
  return source + ')';
}

void reject(Position position, std::string message) {
  // NOLINTNEXTLINE(bugprone-std-exception-baseclass): `parse` catches it, and returns it.
  throw ParseError{.position = position, .message = std::move(message)};
}

}  // namespace weft::spec
