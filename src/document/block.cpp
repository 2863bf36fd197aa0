#include "block.hpp"

#include <weft/base/error.hpp>
#include <weft/view/patch_reader.hpp>

#include "field.hpp"
#include "links.hpp"

namespace weft::document {
namespace {

using protocol::ShapeToken;
using protocol::Token;

class ShapeBuilder {
 public:
  explicit ShapeBuilder(Shape& shape) : shape_(shape) {}

  void read(const ShapeToken& token) {
    switch (token.token) {
      case Token::open:
        add({.tag = token.name, .svg = token.argument == 1});
        open_ = shape_.parts.size() - 1;
        break;
      case Token::close: open_ = open_element().parent; break;
      case Token::text: add({.text = std::string(token.text)}); break;
      case Token::keep:
        // The first node is kept whether or not the shape says so.
        if (shape_.parts.size() > 1) shape_.kept.push_back(shape_.parts.size() - 1);
        break;
      case Token::attribute: open_element().markup.set_attribute(token.name, token.text); break;
      case Token::classes: open_element().markup.add_classes(token.text); break;
      case Token::style: append_terms(open_element().style, token.terms); break;
      case Token::listen:
        open_element().listeners.push_back(
            {.event = token.name, .flags = token.argument, .index = shape_.listener_count++});
        shape_.listener_flags |= token.argument;
        break;
    }
  }

 private:
  void add(Shape::Part part) {
    part.parent = open_;
    if (shape_.parts.empty()) shape_.kept.push_back(0);
    if (open_ == Shape::top_level) shape_.last_top_level = shape_.parts.size();
    shape_.parts.push_back(std::move(part));
  }

  Shape::Part& open_element() {
    if (open_ == Shape::top_level) fail("bad-patch: a shape's token is outside any element");
    return shape_.parts[open_];
  }

  Shape& shape_;
  std::size_t open_ = Shape::top_level;
};

}  // namespace

std::shared_ptr<const Shape> read_shape(std::span<const protocol::Word> words) {
  auto shape = std::make_shared<Shape>();
  ShapeBuilder builder(*shape);
  for (protocol::ShapeReader reader(words); !reader.done();) builder.read(reader.next());
  if (shape->parts.empty()) fail("bad-patch: a shape has no nodes");
  return shape;
}

void append_terms(std::vector<style::Term>& terms, std::span<const protocol::Word> words) {
  terms.reserve(terms.size() + (words.size() / protocol::term_words));
  for (; words.size() >= protocol::term_words; words = words.subspan(protocol::term_words)) {
    terms.push_back(protocol::read_term(words));
  }
}

void Block::instantiate() {
  nodes = std::vector<Node>(shape->parts.size());
  if ((shape->listener_flags & protocol::once) != 0) spent.resize(shape->listener_count);

  Node* last_top_level = nullptr;
  for (Node& node : nodes) {
    node.block = this;
    const Shape::Part& part = part_of(node);
    node.tag = part.tag;
    node.svg = part.svg;
    if (!part.text.empty()) node.text = part.text;
    node.markup = &part.markup;
    if (node.is("input") || node.is("textarea") || node.is("select")) {
      node.field = std::make_unique<Field>();
    }

    if (part.parent != Shape::top_level) {
      append({node, node}, nodes[part.parent]);
    } else {
      if (last_top_level) insert_after({node, node}, *last_top_level);
      last_top_level = &node;
    }
  }
}

}  // namespace weft::document
