#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <weft/base/function.hpp>
#include <weft/base/memory.hpp>
#include <weft/style/term.hpp>
#include <weft/view/view.hpp>

namespace weft::detail {

/// An index into `Description::parts`. Zero is none.
using PartIndex = std::uint32_t;

struct PartList {
  PartIndex first;
  PartIndex last;
};

enum class PartKind : std::uint8_t {
  element,
  fragment,
  region,
  listener,
  style,
  // Text, as a child or wherever its `use` says:
  literal,  ///< part of the shape
  value,    ///< written once, into a hole in the shape
  absent,
  binding,
};

/// One piece of a description. It is plain data: closures live in graph nodes, which it names.
struct Part {
  struct Contents {
    PartList children;
    PartList properties;
    PartIndex control;  ///< takes its attributes and listeners
  };
  struct Extent {
    std::uint32_t offset;  ///< into `Description::data`
    std::uint32_t size;    ///< in bytes for text, in terms for a style
  };

  PartKind kind;
  Use use;
  std::uint8_t listen_flags;
  bool used;
  PartIndex next;
  const char* name;
  union {
    Contents element;
    Extent data;
    Handle node;
  };
};

/// A part that is not in its block's shape, and the node that it belongs to.
struct Hole {
  PartIndex part;
  std::uint32_t node;
  PartIndex properties;  ///< for a property: the first of its element's
  // For a region:
  bool inside;
  bool alone;
  bool svg;
};

/// What view functions have described. These are stacks: a block's entries go once it is built.
struct Description {
  Buffer<Part> parts;
  Buffer<protocol::Word> data;
  Buffer<Hole> holes;

  std::string_view text(const Part& part) const {
    return {reinterpret_cast<const char*>(data.begin() + part.data.offset), part.data.size};
  }
};

constexpr bool gives_classes(Use use) { return use == Use::classes || use == Use::class_flag; }

constexpr std::size_t words_for(std::size_t bytes) {
  return (bytes + sizeof(protocol::Word) - 1) / sizeof(protocol::Word);
}

/// Runs a view function with `owner` owning what it makes, and returns its top-level parts.
PartList describe(Description& description, Node* owner, FunctionRef<View()> view);

/// What the running view function is adding to.
Description& being_described();

/// Between a part's place there and its id, which must not be an earlier function's.
PartIndex index_of(PartId id);
PartId id_of(PartIndex index);

/// The property that a new one would compete with, if any. Classes and focus only add up.
Part* find_setting(PartList properties, Use use, const char* name);

/// Adds a part that stands for a binding, region or listener.
PartId node_part(PartKind kind, Node* node);

/// Writes terms as the protocol has them. A state other than `always` replaces theirs.
void write_terms(protocol::Word* words, std::span<const style::Term> terms, style::State state);

}  // namespace weft::detail
