#pragma once

#include <optional>

#include <weft/document/node.hpp>

/// The parts of state.hpp's answers that the rest of the module needs one by one.
namespace weft::document {

/// The element's typed `display`.
std::optional<style::Keyword> display_of(const Node& node);

/// Whether its typed `pointer_events`, its own or inherited, is `none`.
bool lets_pointer_through(const Node& node);

/// Whether the node hides itself and all beneath it, whatever is above its parent.
bool hides_subtree(const Node& node);

/// Whether the keyboard could reach it. Unlike `is_hidden`, this does not heed `aria-hidden`.
bool is_in_reach(const Node& node);

/// Whether a browser ignores the control. `aria-disabled` only says so, and does not count.
bool is_natively_disabled(const Node& node);

/// The summary that opens and closes its parent.
bool is_disclosure(const Node& node);
bool is_link(const Node& node);

/// Empty for an element that could not take focus even if it were shown and enabled.
std::optional<int> tab_index(const Node& node);

/// Whether it could have focus, if it were in reach.
bool is_made_for_focus(const Node& node);

}  // namespace weft::document
