// Templates without a compiler step: a block's shape is written out, and if the same one was sent
// lately, a clone command takes its place.

#include "shape.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>
#include <weft/reactive/graph.hpp>

namespace weft::detail {
namespace {

using protocol::Token;

/// A larger shape is a whole page, not something that repeats.
constexpr std::size_t largest_template = 8192;

class ShapeWriter {
 public:
  ShapeWriter(Description& description, Buffer<Word>& words)
      : description_(description), words_(words) {}

  std::uint32_t write_block(PartList siblings, bool svg) {
    // A block's first node must be one that stays.
    if (siblings.first == 0 || at(siblings.first).kind == PartKind::region) marker();
    write_siblings(siblings.first, no_parent, svg);
    return listeners_;
  }

 private:
  static constexpr std::uint32_t no_parent = ~0U;

  const Part& at(PartIndex index) const { return description_.parts[index]; }

  void token(Token kind, std::size_t argument = 0) {
    words_.push_back(static_cast<Word>(kind) | argument << 8);
  }

  void named(Token kind, std::size_t argument, const char* name) {
    token(kind, argument);
    words_.push_back(reinterpret_cast<Word>(name));
  }

  void data(const Part& part, std::size_t count) {
    const Word* from = description_.data.begin() + part.data.offset;
    // Too few words to be worth a call to memcpy.
    for (Word* to = words_.extend(count); count > 0; --count) *to++ = *from++;
  }

  std::uint32_t keep() {
    token(Token::keep);
    return kept_++;
  }

  std::uint32_t marker() {
    token(Token::text);
    return keep();
  }

  void hole(const Hole& found) { description_.holes.push_back(found); }

  // NOLINTBEGIN(misc-no-recursion): `Nesting` bounds the depth.
  void write_siblings(PartIndex first, std::uint32_t parent, bool svg) {
    for (PartIndex index = first; index != 0; index = at(index).next) {
      const Part& part = at(index);
      if (part.kind == PartKind::element) {
        write_element(part, svg);
      } else if (part.kind == PartKind::literal) {
        token(Token::text, part.data.size);
        data(part, words_for(part.data.size));
        if (kept_ == 0) keep();
      } else if (part.kind == PartKind::region && part.next == 0 && parent != no_parent) {
        hole({.part = index, .node = parent, .inside = true, .alone = index == first, .svg = svg});
      } else {
        hole({.part = index, .node = marker(), .svg = svg});
      }
    }
  }

  void write_element(const Part& part, bool svg) {
    svg = svg || is_tag(part, "svg");
    named(Token::open, svg ? 1 : 0, part.name);
    const PartList children = part.element.children;
    const bool ends_in_region = children.last != 0 && at(children.last).kind == PartKind::region;
    std::uint32_t node = kept_ == 0 || ends_in_region ? keep() : no_parent;
    write_properties(part.element.properties.first, node);
    if (children.first != 0) {
      const Nesting nesting;
      write_siblings(children.first, node, svg && !is_tag(part, "foreignObject"));
    }
    token(Token::close);
  }
  // NOLINTEND(misc-no-recursion)

  static bool is_tag(const Part& part, const char* tag) {
    return part.name[0] == tag[0] && part.name[1] == tag[1] && std::strcmp(part.name, tag) == 0;
  }

  void write_properties(PartIndex first, std::uint32_t& node) {
    std::size_t terms = 0;
    for (PartIndex index = first; index != 0; index = at(index).next) {
      const Part& part = at(index);
      if (part.kind == PartKind::style) {
        terms += part.data.size;
      } else if (part.kind == PartKind::literal) {
        if (part.use == Use::classes) {
          token(Token::classes, part.data.size);
        } else {
          named(Token::attribute, part.data.size, part.name);
        }
        data(part, words_for(part.data.size));
      } else if (part.kind == PartKind::listener) {
        named(Token::listen, part.listen_flags, part.name);
        hole({.part = index, .node = listeners_++});
      } else {
        if (node == no_parent) node = keep();
        hole({.part = index, .node = node, .properties = first});
      }
    }
    if (terms == 0) return;
    token(Token::style, terms);
    for (PartIndex index = first; index != 0; index = at(index).next) {
      const Part& part = at(index);
      if (part.kind == PartKind::style) data(part, part.data.size * protocol::term_words);
    }
  }

  Description& description_;
  Buffer<Word>& words_;
  std::uint32_t kept_ = 0;
  std::uint32_t listeners_ = 0;
};

bool same_words(const StaticBuffer<Word>& known, std::span<const Word> shape) {
  if (known.size() != shape.size()) return false;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (known[i] != shape[i]) return false;
  }
  return true;
}

/// Puts the shape first among the recent ones, and says whether it was there already.
bool recall(Stream& stream, std::span<const Word> shape) {
  RecentShape* const first = stream.recent_shapes;
  RecentShape* const last = std::end(stream.recent_shapes) - 1;
  RecentShape* found = first;
  while (found != last && !same_words(found->words, shape)) ++found;
  const bool known = found != last || same_words(last->words, shape);
  if (!known) {
    if (last->template_id != 0) stream.release(std::exchange(last->template_id, 0), false);
    last->words.truncate(0);
    std::ranges::copy(shape, last->words.extend(shape.size()));
  }
  for (; found != first; --found) std::swap(found[0], found[-1]);
  return known;
}

}  // namespace

std::uint32_t send_shape(Stream& stream, BlockId id, PartList siblings, bool svg) {
  Buffer<Word>& words = stream.words;
  const std::size_t start = words.size();
  const std::size_t body = start + protocol::command_words;
  const auto rewrite = [&](Op op, BlockId block, Word operand) {
    words[start] = static_cast<Word>(op);
    words[start + 1] = block;
    words[start + 2] = operand;
  };
  const auto send = [&] {
    stream.emit(Op::build, {});
    const std::uint32_t listeners =
        ShapeWriter(stream.description, words).write_block(siblings, svg);
    const std::size_t size = words.size() - body;
    BlockId& template_id = stream.recent_shapes[0].template_id;
    if (size > largest_template || !recall(stream, {&words[body], size})) {
      rewrite(Op::build, id, size);
    } else if (template_id == 0) {
      stream.reserve(1, 0);
      template_id = stream.acquire(nullptr);
      rewrite(Op::define, template_id, size);
      stream.emit(Op::clone, {.block = id}, template_id);
    } else {
      rewrite(Op::clone, id, template_id);
      words.truncate(body);
    }
    return listeners;
  };
  return or_undo(send, [&] { words.truncate(start); });
}

}  // namespace weft::detail
