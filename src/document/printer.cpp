#include <algorithm>
#include <span>

#include <weft/document/accessibility.hpp>

#include "field.hpp"
#include "presence.hpp"
#include "role.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

constexpr std::size_t indent_limit = 40;
constexpr std::size_t quote_limit = 200;

/// An element that is worth a line, or the first of a run of text nodes.
struct Line {
  const Node* node;
  std::size_t depth;
};

std::string text_run(const Node& first) {
  std::string text;
  for (const Node* node = &first; node && node->is_text(); node = node->next) text += node->text;
  return fold_space(text);
}

bool starts_text_run(const Node& node) {
  return !(node.previous && node.previous->is_text()) && !text_run(node).empty();
}

bool is_worth_a_line(const Node& element) {
  const std::string_view role = role_of(element);
  return (!role.empty() && !is_among(role, "generic none")) || element.has("data-testid") ||
         tab_index(element) || has_aria_name(element);
}

/// Whether the element's line already says what text is in it.
bool speaks_for_its_text(const Node& element) {
  return element.is("textarea") || (is_named_by_content(element) && !has_aria_name(element));
}

/// The lines from `top` down. `marked` gets one whatever it is.
std::vector<Line> outline(const Node& top, const Node* marked) {
  struct Level {
    const Node* end;  ///< the first node after this level's
    std::size_t depth;
    bool muted;
  };
  std::vector<Line> lines;
  std::vector<Level> levels{{.end = nullptr, .depth = 0, .muted = false}};

  for (const Node* node = &top; node;) {
    while (levels.back().end == node) levels.pop_back();
    const auto [end, depth, muted] = levels.back();
    const Node* after = node->next && node != &top ? node->next : end;
    const bool shown = !hides_subtree(*node);
    const bool listed =
        node == marked ||
        (shown && (node->is_text() ? !muted && starts_text_run(*node) : is_worth_a_line(*node)));
    if (listed) lines.push_back({.node = node, .depth = depth});

    if (shown && node->first_child) {
      levels.push_back({.end = after,
                        .depth = listed ? depth + 1 : depth,
                        .muted = muted || (listed && speaks_for_its_text(*node))});
      node = node->first_child;
    } else {
      node = after;
    }
  }
  return lines;
}

std::string quote(std::string_view text) {
  const std::size_t size =
      text.size() > quote_limit ? previous_code_point(text, quote_limit + 1) : text.size();
  std::string quoted = "\"";
  for (const char c : text.substr(0, size)) {
    if (c == '"' || c == '\\' || c == '\n') quoted += '\\';
    quoted += c == '\n' ? 'n' : c;
  }
  return quoted + (size < text.size() ? "...\"" : "\"");
}

std::string describe(const Node& node) {
  if (node.is_text()) return "text " + quote(text_run(node));
  const std::string_view role = role_of(node);
  std::string line = role.empty() ? "<" + std::string(node.tag) + ">" : std::string(role);
  if (const std::string name = accessible_name(node); !name.empty()) line += ' ' + quote(name);

  const auto note = [&](const std::string& text) { line += " [" + text + "]"; };
  if (const auto id = node.attribute("data-testid")) note("test-id " + quote(*id));
  if (node.field && !is_checkable(node) && role != "button" && !value_of(node).empty()) {
    note("value " + quote(value_of(node)));
  }
  if (is_checked(node)) note("checked");
  for (const std::string state : {"expanded", "pressed", "selected", "invalid", "modal"}) {
    if (node.attribute("aria-" + state) == "true") note(state);
  }
  if (node.attribute("aria-current").value_or("false") != "false") note("current");
  if (is_disabled(node)) note("disabled");
  if (hides_subtree(node)) note("hidden");
  return line;
}

std::string print(std::span<const Line> all, std::size_t first, std::size_t count,
                  const Node* marked) {
  const auto lines = all.subspan(first, std::min(count, all.size() - first));
  std::size_t margin = std::string::npos;
  for (const Line& line : lines) margin = std::min(margin, line.depth);

  std::string text;
  const auto note_gap = [&](std::size_t size) {
    if (size > 0) text += "... " + std::to_string(size) + " more\n";
  };
  note_gap(first);
  for (const Line& line : lines) {
    text.append(2 * std::min(line.depth - margin, indent_limit), ' ');
    text += describe(*line.node);
    text += line.node == marked ? "  <--\n" : "\n";
  }
  note_gap(all.size() - first - lines.size());
  return text;
}

}  // namespace

std::string accessibility_tree(const Node& node, std::size_t max_lines) {
  return print(outline(node, nullptr), 0, max_lines, nullptr);
}

std::string accessibility_tree_around(const Node& node, std::size_t max_lines) {
  // Whatever hides the node stands for it.
  const Node* marked = &node;
  const Node* top = &node;
  for (const Node* above = &node; above; above = above->parent) {
    if (hides_subtree(*above)) marked = above;
    top = above;
  }

  const auto lines = outline(*top, marked);
  const std::size_t at = std::ranges::find(lines, marked, &Line::node) - lines.begin();
  const std::size_t latest_start = lines.size() - std::min(lines.size(), max_lines);
  return print(lines, std::min(at - std::min(at, max_lines / 2), latest_start), max_lines, marked);
}

}  // namespace weft::document
