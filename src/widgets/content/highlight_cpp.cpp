#include <optional>

#include <weft/widgets/highlight.hpp>

#include "scanning.hpp"

namespace weft::ui::highlight {
namespace {

using namespace scanning;

constexpr std::string_view cpp_keywords =
    " alignas alignof and asm auto break case catch class co_await co_return co_yield concept const"
    " const_cast consteval constexpr constinit continue decltype default delete do dynamic_cast "
    "else"
    " enum explicit export extern false final for friend goto if inline mutable namespace new"
    " noexcept not nullptr operator or override private protected public reinterpret_cast requires"
    " return sizeof static static_assert static_cast struct switch template this thread_local throw"
    " true try typedef typeid typename union using virtual volatile while ";
constexpr std::string_view cpp_types =
    " bool char double float int long short signed unsigned void ";

/// The states. Any other is in a raw string, and is the hash of its delimiter.
constexpr std::uint32_t in_code = 0, in_block_comment = 1;
constexpr std::size_t longest_delimiter = 16;

std::uint32_t raw_string_state(std::string_view delimiter) {
  std::uint32_t hash = 0;
  for (const unsigned char byte : delimiter) hash = (hash * 131) + byte;
  return hash | 0x8000'0000;
}

bool is_in_name(char c) {
  return is_alphanumeric(c) || c == '_' || static_cast<unsigned char>(c) > 127;
}

struct CppLine {
  void read() {
    if (state != in_code) read_long_token(0);
    const std::size_t first = past(line, 0, blanks);
    if (at == 0 && byte_at(line, first) == '#') read_directive(first);
    while (at < line.size()) read_token();
  }

  void take(std::size_t end, std::optional<Syntax> kind) {
    if (kind) tokens.push_back({at, end, *kind});
    at = end;
  }

  void read_directive(std::size_t mark) {
    at = mark;
    take(past(line, past(line, at + 1, blanks), is_in_name), Syntax::keyword);
    at = past(line, at, blanks);
    if (byte_at(line, at) != '<') return;
    take(std::min(line.find('>', at), line.size() - 1) + 1, Syntax::string);
  }

  void read_token() {
    const std::string_view rest = line.substr(at);
    if (rest.starts_with("//")) {
      take(line.size(), Syntax::comment);
    } else if (rest.starts_with("/*")) {
      state = in_block_comment;
      read_long_token(at + 2);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      take(past_quoted(line, at), Syntax::string);
    } else if (is_digit(byte_at(rest, rest[0] == '.' ? 1 : 0))) {
      read_number();
    } else if (is_in_name(rest[0])) {
      read_name();
    } else {
      ++at;
    }
  }

  void read_number() {
    std::size_t end = at + 1;
    for (; end < line.size(); ++end) {
      const char c = line[end];
      const char before = lower(line[end - 1]);
      const bool in_exponent = (c == '+' || c == '-') && (before == 'e' || before == 'p');
      if (!is_in_name(c) && c != '.' && c != '\'' && !in_exponent) break;
    }
    take(end, Syntax::number);
  }

  void read_name() {
    const std::size_t end = past(line, at, is_in_name);
    const std::string_view name = line.substr(at, end - at);
    if (byte_at(line, end) == '"' && is_listed(name, " R LR uR UR u8R ")) {
      const std::size_t size = line.substr(end + 1, longest_delimiter + 1).find('(');
      if (size <= longest_delimiter) {
        state = raw_string_state(line.substr(end + 1, size));
        return read_long_token(end + size + 2);
      }
    }
    take(end, kind_of(name, byte_at(line, end)));
  }

  /// With no parser, types and functions are told by how they are written.
  static std::optional<Syntax> kind_of(std::string_view name, char next) {
    if (is_listed(name, cpp_keywords)) return Syntax::keyword;
    if (is_listed(name, cpp_types) || name.ends_with("_t") || lower(name[0]) != name[0]) {
      return Syntax::type;
    }
    return next == '(' ? std::optional(Syntax::function) : std::nullopt;
  }

  /// Reads as much of a block comment or a raw string as is on this line.
  void read_long_token(std::size_t from) {
    const Syntax kind = state == in_block_comment ? Syntax::comment : Syntax::string;
    for (; from < line.size(); ++from) {
      if (const std::size_t size = closer_size(line.substr(from))) {
        state = in_code;
        return take(from + size, kind);
      }
    }
    take(line.size(), kind);
  }

  std::size_t closer_size(std::string_view rest) const {
    if (state == in_block_comment) return rest.starts_with("*/") ? 2 : 0;
    if (rest[0] != ')') return 0;
    const std::size_t size = rest.substr(1, longest_delimiter + 1).find('"');
    const bool closes =
        size <= longest_delimiter && raw_string_state(rest.substr(1, size)) == state;
    return closes ? size + 2 : 0;
  }

  std::string_view line;
  std::uint32_t state;
  std::vector<CodeToken>& tokens;
  std::size_t at = 0;
};

}  // namespace

std::uint32_t cpp(std::string_view line, std::uint32_t state, std::vector<CodeToken>& tokens) {
  CppLine reader{line, state, tokens};
  reader.read();
  return reader.state;
}

}  // namespace weft::ui::highlight
