#pragma once

#include <cstddef>
#include <string_view>

#include <weft/document/node.hpp>
#include <weft/editing/history.hpp>

/// A person's edits to a field, with their events.
namespace weft::document {

struct Page;

/// Replaces the selection with as much of `text` as the field accepts.
void insert_text(Page& page, const Node& field, std::string_view text, editing::Cause cause);

/// Deletes the selection, or with none, from the caret to wherever `reach` says.
using Reach = std::size_t (*)(std::string_view text, std::size_t caret);
void delete_text(Page& page, const Node& field, Reach reach);

void undo(Page& page, const Node& field);
void redo(Page& page, const Node& field);

/// Sends `change`, if the text is not what it was before the edits.
void report_edits(Page& page, const Node& field);

/// Sends `input` and `change`, for a field that changes in one step.
void report_new_value(Page& page, const Node& field);

void start_composition(Page& page, const Node& field);
/// Starts a composition if need be. Empty text abandons it.
void compose_text(Page& page, const Node& field, std::string_view text, std::size_t caret);
/// Ends any composition with this text in its place.
void commit_text(Page& page, const Node& field, std::string_view text);
/// Ends any composition with the text that it has.
void end_composition(Page& page, const Node& field);

}  // namespace weft::document
