#pragma once

#include <string_view>

#include <weft/document/key.hpp>
#include <weft/document/node.hpp>

/// The keys that edit, as Chromium has them on Linux.
namespace weft::document {

struct Page;

/// Copies, cuts or pastes, if the key is for that. Says whether it was.
bool use_clipboard(Page& page, const Node& target, const Key& key);
void write_clipboard(Page& page, std::string_view text);

/// Does what a key that moves the caret, selects, deletes or undoes does. Says whether it was one.
bool edit_by_key(Page& page, const Node& field, const Key& key);

}  // namespace weft::document
