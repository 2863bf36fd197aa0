#include <weft/view/patch_reader.hpp>

namespace weft::protocol {
namespace {

std::span<const Word> take(std::span<const Word>& words, std::size_t count) {
  const auto taken = words.first(count);
  words = words.subspan(count);
  return taken;
}

std::string_view name_at(Word address) {
  return reinterpret_cast<const char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Command CommandReader::next() {
  const auto words = take(rest_.words, command_words);
  Command command{
      .op = static_cast<Op>(words[0] & 0xff),
      .target = {.block = static_cast<BlockId>(words[1]),
                 .node = static_cast<std::uint32_t>(words[0] >> 8)},
  };
  if (command.op == Op::scroll_to || command.op == Op::select) {
    command.body = words.subspan(2);
    return command;
  }
  command.text = rest_.text.substr(0, words[3]);
  rest_.text.remove_prefix(words[3]);
  switch (command.op) {
    case Op::build:
    case Op::define:
    case Op::set_style: command.body = take(rest_.words, words[2]); break;
    case Op::set_attribute:
    case Op::remove_attribute: command.name = name_at(words[2]); break;
    default: command.operand = static_cast<std::uint32_t>(words[2]);
  }
  return command;
}

ShapeToken ShapeReader::next() {
  const Word head = take(rest_, 1)[0];
  ShapeToken read{.token = static_cast<Token>(head & 0xff),
                  .argument = static_cast<std::uint32_t>(head >> 8)};
  const Token token = read.token;
  if (token == Token::open || token == Token::attribute || token == Token::listen) {
    read.name = name_at(take(rest_, 1)[0]);
  }
  if (token == Token::text || token == Token::attribute || token == Token::classes) {
    const auto padded = take(rest_, (read.argument + sizeof(Word) - 1) / sizeof(Word));
    read.text = {reinterpret_cast<const char*>(padded.data()), read.argument};
  }
  if (token == Token::style) read.terms = take(rest_, read.argument * term_words);
  return read;
}

style::Term read_term(std::span<const Word> words) {
  return {.property = static_cast<style::Property>(words[0] & 0xff),
          .state = static_cast<style::State>(words[0] >> 8 & 0xff),
          .unit = static_cast<style::Unit>(words[0] >> 16 & 0xff),
          .token = static_cast<std::uint8_t>(words[0] >> 24),
          .value = static_cast<std::uint32_t>(words[1]),
          .dark = static_cast<std::uint32_t>(words[2])};
}

}  // namespace weft::protocol
