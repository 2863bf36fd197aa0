#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <weft/style/term.hpp>
#include <weft/view/protocol.hpp>

/// Decodes patches for a host written in C++. Nothing here allocates.
namespace weft::protocol {

struct Command {
  Op op = Op::release;
  NodeRef target;
  std::uint32_t operand = 0;  ///< `a`, where it is a block, a template or a checked state
  std::string_view name;      ///< constant, so a host may keep it
  std::string_view text;
  std::span<const Word> body;  ///< for `scroll_to` and `select`, it is `a` and `b`
};

class CommandReader {
 public:
  explicit CommandReader(const Patches& patches) : rest_(patches) {}
  bool done() const { return rest_.words.empty(); }
  Command next();

 private:
  Patches rest_;
};

struct ShapeToken {
  Token token = Token::close;
  std::uint32_t argument = 0;
  std::string_view name;  ///< constant, so a host may keep it
  std::string_view text;
  std::span<const Word> terms;
};

class ShapeReader {
 public:
  explicit ShapeReader(std::span<const Word> shape) : rest_(shape) {}
  bool done() const { return rest_.empty(); }
  ShapeToken next();

 private:
  std::span<const Word> rest_;
};

/// The term that the first `term_words` of `words` hold.
style::Term read_term(std::span<const Word> words);

}  // namespace weft::protocol
