#pragma once

#include <string_view>

#include <weft/document/key.hpp>
#include <weft/document/node.hpp>
#include <weft/view/protocol.hpp>

/// The keys that edit, as Chromium has them on Linux.
namespace weft::document {

struct Page;

/// Copies, cuts or pastes, if the key is for that. Says whether it was.
bool use_clipboard(Page& page, const Node& target, const Key& key);
void write_clipboard(Page& page, std::string_view text);

/// Lets a code editor have Enter or Tab, as src/web/services/editor.js does. Says whether it took
/// it.
bool offer_to_editor(Page& page, const Node& field, protocol::EventData key);

/// Does what a key that moves the caret, selects, deletes or undoes does. Says whether it was one.
bool edit_by_key(Page& page, const Node& field, const Key& key);

}  // namespace weft::document
