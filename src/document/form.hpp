#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

struct Page;

bool is_submit_button(const Node& node);
bool is_reset_button(const Node& node);

/// Sends `submit`, unless a field is invalid. There is nowhere to navigate to afterwards.
void submit_form(Page& page, const Node& form, const Node* submitter);

/// What Enter in an input does.
void submit_implicitly(Page& page, const Node& input);

void reset_form(Page& page, const Node& form);

}  // namespace weft::document
