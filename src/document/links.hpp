#pragma once

#include <weft/document/node.hpp>

/// Edits the tree's links. Siblings that lose their parent stay linked to each other, so a block
/// that is detached, or not yet placed, is still a run that holds the blocks inside it.
namespace weft::document {

/// Two siblings and all between them.
struct Run {
  Node& first;
  Node& last;
};

void detach(Run run) noexcept;

/// Each of these takes the run from wherever it was.
void append(Run run, Node& parent) noexcept;
void insert_before(Run run, Node& sibling) noexcept;
void insert_after(Run run, Node& sibling) noexcept;

void detach_children(Node& parent) noexcept;

}  // namespace weft::document
