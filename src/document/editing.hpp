#pragma once

#include <string_view>

#include <weft/document/key.hpp>
#include <weft/document/node.hpp>

/// A person's edits to a field, with their events. The caret moves by code points.
namespace weft::document {

struct Page;

void select_all(const Node& field);

/// Replaces the selection with as much of `text` as the field accepts.
void insert_text(Page& page, const Node& field, std::string_view text);

/// Copies, cuts or pastes, if the key is for that. Says whether it was.
bool use_clipboard(Page& page, const Node& target, const Key& key);

/// Does what a key that moves the caret, selects or deletes does. Says whether it was one.
bool edit_by_key(Page& page, const Node& field, const Key& key);

/// Sends `change`, if the text is not what it was before the edits.
void report_edits(Page& page, const Node& field);

/// Sends `input` and `change`, for a field that changes in one step.
void report_new_value(Page& page, const Node& field);

void start_composition(Page& page, const Node& field);
void end_composition(Page& page, const Node& field);

}  // namespace weft::document
