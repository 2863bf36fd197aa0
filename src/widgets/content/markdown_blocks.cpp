#include <algorithm>
#include <utility>

#include <weft/base/utf8.hpp>

#include "markdown_inlines.hpp"
#include "scanning.hpp"

namespace weft::commonmark {
namespace {

using namespace scanning;

constexpr std::size_t code_indent = 4;

/// What is left of a line. A tab reaches to the next fourth column, and may be taken in parts.
class LineRest {
 public:
  explicit LineRest(std::string_view line = {}) : rest_(line) {}

  /// From the first byte that is not blank.
  std::string_view content() const { return rest_.substr(past(rest_, 0, blanks)); }
  std::string whole() const { return std::string(split_tab_, ' ').append(rest_); }

  std::size_t indent() const {
    std::size_t column = column_ + split_tab_;
    for (const char blank : rest_.substr(0, past(rest_, 0, blanks)))
      column += width_of(blank, column);
    return column - column_;
  }

  /// Takes at most so many columns of blanks.
  void skip(std::size_t columns) {
    for (; columns > 0; --columns, --split_tab_, ++column_) {
      if (split_tab_ > 0) continue;
      if (!blanks.contains(byte_at(rest_, 0))) return;
      split_tab_ = width_of(rest_[0], column_);
      rest_.remove_prefix(1);
    }
  }

  /// Takes the indentation, and a marker of this size.
  void take_marker(std::size_t size) {
    skip(indent());
    rest_.remove_prefix(size);
    column_ += size;
  }

 private:
  static std::size_t width_of(char blank, std::size_t column) {
    return blank == '\t' ? 4 - (column % 4) : 1;
  }

  std::string_view rest_;
  std::size_t column_ = 0;
  std::size_t split_tab_ = 0;  ///< the columns that are left of one
};

bool is_rule(std::string_view text) {
  const char marks[] = {text[0], ' ', '\t'};
  return std::string_view("-*_").contains(text[0]) && past(text, 0, {marks, 3}) == text.size() &&
         std::ranges::count(text, text[0]) >= 3;
}

std::vector<std::string> cells_of(std::string_view row) {
  row = trim(row);
  std::vector<std::string> cells(1);
  for (std::size_t at = row.starts_with('|') ? 1 : 0;
       at < row.size() && cells.size() <= most_columns; ++at) {
    if (row.substr(at).starts_with("\\|")) {
      cells.back() += row[++at];
    } else if (row[at] != '|') {
      cells.back() += row[at];
    } else if (at + 1 < row.size()) {
      cells.emplace_back();
    }
  }
  return cells;
}

/// Empty unless the row is like "| :-- | --: |".
std::vector<int> alignments_of(std::string_view row) {
  std::vector<int> alignments;
  if (past(row, 0, "|-: \t") < row.size() || !row.contains('|')) return {};
  for (const std::string& cell : cells_of(row)) {
    std::string_view dashes = trim(cell);
    const bool left = dashes.starts_with(':');
    const bool right = dashes.size() > 1 && dashes.ends_with(':');
    dashes = dashes.substr(left, dashes.size() - left - right);
    if (dashes.empty() || past(dashes, 0, "-") < dashes.size()) return {};
    alignments.push_back((left ? to_start : unaligned) | (right ? to_end : unaligned));
  }
  return alignments.size() <= most_columns ? alignments : std::vector<int>();
}

/// Reads a line at a time. Each either continues or closes each of the blocks that are open, may
/// open more, and leaves its text to the innermost.
class BlockReader {
 public:
  explicit BlockReader(References& references) : references_(references) {}

  void read(std::string_view line) {
    line_ = LineRest(line);
    for (matched_ = 1; matched_ < open_.size() && continues(open_[matched_]);) ++matched_;
    if (matched().kind == Kind::code_block && open_.back().marker != 0) return read_fenced_line();

    const bool blank = line_.content().empty();
    const std::size_t quoted = innermost_quote();
    if (matched().kind == Kind::code_block) {
      matched().text.append(line_.whole()) += '\n';
    } else {
      while (start_quote() || start_item()) {
      }
      if (!start_leaf()) read_text();
    }
    blank_within_ = blank ? quoted : none;
  }

  std::vector<Node> finish() {
    while (open_.size() > 1) close();
    return std::move(document_.children);
  }

 private:
  struct Open {
    Node* node;
    char marker = 0;         ///< a list's, or a fence's
    std::size_t indent = 0;  ///< of an item's content, or of a fence
    std::size_t fence_size = 0;
  };

  static constexpr std::size_t none = std::string_view::npos;

  /// The innermost block that this line belongs to.
  Node& matched() const { return *open_[matched_ - 1].node; }
  Node& innermost() const { return *open_.back().node; }

  std::size_t innermost_quote() const {
    std::size_t index = matched_ - 1;
    while (index > 0 && open_[index].node->kind != Kind::quote) --index;
    return index;
  }

  bool continues(const Open& block) {
    const bool blank = line_.content().empty();
    switch (block.node->kind) {
      case Kind::quote: return take_quote_marker();
      case Kind::item:
        return blank && block.node->children.empty() ? false : take_indent(block.indent);
      case Kind::code_block: return block.marker != 0 || take_indent(code_indent);
      case Kind::paragraph:
      case Kind::table: return !blank;
      case Kind::heading:
      case Kind::rule: return false;
      default: return true;
    }
  }

  bool take_indent(std::size_t columns) {
    if (line_.indent() < columns && !line_.content().empty()) return false;
    line_.skip(columns);
    return true;
  }

  bool take_quote_marker() {
    if (line_.indent() >= code_indent || !line_.content().starts_with('>')) return false;
    line_.take_marker(1);
    line_.skip(1);
    return true;
  }

  void close() {
    const auto [node, marker, indent, fence_size] = open_.back();
    open_.pop_back();
    matched_ = std::min(matched_, open_.size());
    if (node->kind == Kind::paragraph) {
      references_.take_from(node->text);
      if (node->text.empty()) innermost().children.pop_back();
    } else if (node->kind == Kind::code_block && marker == 0) {
      node->text.resize(line_end(node->text, trim_end(node->text, " \t\n").size()) + 1);
    }
  }

  Open& start(Node block) {
    const auto can_hold = [&](Kind kind) {
      return block.kind == Kind::item || kind == Kind::document || kind == Kind::quote ||
             kind == Kind::item;
    };
    while (open_.size() > matched_ || !can_hold(innermost().kind)) close();
    // A blank line between two items, or between two blocks of one, makes their list loose.
    if (blank_within_ < open_.size() - 1 && !innermost().children.empty()) {
      if (block.kind == Kind::item) innermost().loose = true;
      if (innermost().kind == Kind::item) open_.end()[-2].node->loose = true;
    }
    open_.push_back({.node = &innermost().children.emplace_back(std::move(block))});
    matched_ = open_.size();
    return open_.back();
  }

  bool has_room() const {
    const auto nests = [](const Open& each) {
      return each.node->kind == Kind::quote || each.node->kind == Kind::item;
    };
    return std::cmp_less(std::count_if(open_.data(), open_.data() + matched_, nests),
                         deepest_nesting);
  }

  bool start_quote() {
    if (!has_room() || !take_quote_marker()) return false;
    start({.kind = Kind::quote});
    return true;
  }

  bool start_item() {
    const std::string_view text = line_.content();
    const std::size_t indent = line_.indent();
    const std::size_t digits = past(text, 0, is_digit);
    const char marker = byte_at(text, digits);
    if (!std::string_view(digits > 0 ? ".)" : "-+*").contains(marker) || digits > 9) return false;
    const std::string_view after = text.substr(digits + 1);
    if (!after.empty() && !blanks.contains(after[0])) return false;
    if (indent >= code_indent || is_rule(text) || !has_room()) return false;

    int number = 0;
    for (const char digit : text.substr(0, digits)) number = (number * 10) + (digit - '0');
    const bool empty = trim(after).empty();
    // So that a line that was wrapped at a number does not start a list.
    if (matched().kind == Kind::paragraph && (empty || (digits > 0 && number != 1))) return false;

    line_.take_marker(digits + 1);
    const std::size_t gap = empty || line_.indent() > code_indent ? 1 : line_.indent();
    line_.skip(gap);
    if (open_[matched_ - 1].marker != marker) {
      start({.kind = digits > 0 ? Kind::numbers : Kind::bullets, .number = number}).marker = marker;
    }
    start({.kind = Kind::item}).indent = indent + digits + 1 + gap;
    return true;
  }

  /// Says whether that has used up the line.
  bool start_leaf() {
    const std::string_view text = trim_end(line_.content());
    if (text.empty()) return false;
    if (line_.indent() >= code_indent) {
      if (innermost().kind == Kind::paragraph) return false;
      line_.skip(code_indent);
      start({.kind = Kind::code_block, .text = line_.whole() + '\n'});
      return true;
    }
    if (matched().kind == Kind::paragraph && (underline(text) || start_table(text))) return true;
    if (!is_rule(text)) return start_heading(text) || start_fence(text);
    start({.kind = Kind::rule});
    return true;
  }

  bool underline(std::string_view text) {
    if ((text[0] != '=' && text[0] != '-') || past_run(text, 0) < text.size()) return false;
    Node& paragraph = matched();
    references_.take_from(paragraph.text);
    if (paragraph.text.empty()) return false;
    paragraph.kind = Kind::heading;
    paragraph.number = text[0] == '=' ? 1 : 2;
    return true;
  }

  bool start_heading(std::string_view text) {
    const std::size_t level = past(text, 0, "#");
    text.remove_prefix(level);
    if (level < 1 || level > 6 || !(text.empty() || blanks.contains(text[0]))) return false;
    const std::string_view unclosed = trim_end(text, "#");
    if (trim_end(unclosed) != unclosed) text = unclosed;
    start({.kind = Kind::heading, .number = static_cast<int>(level), .text = std::string(text)});
    return true;
  }

  bool start_fence(std::string_view text) {
    const char marker = text[0];
    const std::size_t size = past_run(text, 0);
    const std::string_view info = trim(text.substr(size));
    if (size < 3 || !(marker == '~' || (marker == '`' && !info.contains('`')))) return false;
    Open& fence = start({.kind = Kind::code_block,
                         .target = unescaped(info.substr(0, info.find_first_of(blanks)))});
    fence = {fence.node, marker, line_.indent(), size};
    return true;
  }

  void read_fenced_line() {
    const Open& fence = open_.back();
    const std::string_view text = trim_end(line_.content());
    if (line_.indent() < code_indent && text.size() >= fence.fence_size &&
        text[0] == fence.marker && past_run(text, 0) == text.size()) {
      return close();
    }
    line_.skip(fence.indent);
    fence.node->text.append(line_.whole()) += '\n';
  }

  /// The paragraph's last line becomes the header.
  bool start_table(std::string_view text) {
    std::string& paragraph = matched().text;
    const std::vector<int> alignments = alignments_of(text);
    if (alignments.empty() || paragraph.empty()) return false;
    const std::size_t last = line_start(paragraph, paragraph.size() - 1);
    const std::string header = paragraph.substr(last, paragraph.size() - 1 - last);
    if (cells_of(header).size() != alignments.size()) return false;
    paragraph.resize(last);
    alignments_ = alignments;
    start({.kind = Kind::table});
    return add_row(header);
  }

  bool add_row(std::string_view text) {
    std::vector<std::string> cells = cells_of(text);
    const std::size_t missing = alignments_.size() - std::min(cells.size(), alignments_.size());
    if (missing > spare_cells_) return false;
    spare_cells_ -= missing;
    cells.resize(alignments_.size());
    Node& row = innermost().children.emplace_back(Node{.kind = Kind::row});
    for (std::size_t column = 0; column < cells.size(); ++column) {
      row.children.push_back(
          {.kind = Kind::cell, .number = alignments_[column], .text = std::move(cells[column])});
    }
    return true;
  }

  void read_text() {
    const std::string_view text = line_.content();
    if (text.empty()) {
      while (open_.size() > matched_) close();
    } else if (matched().kind != Kind::table || !add_row(text)) {
      // An open paragraph goes on even without the markers of the blocks that it is in.
      if (innermost().kind != Kind::paragraph) start({.kind = Kind::paragraph});
      innermost().text.append(text) += '\n';
    }
  }

  References& references_;
  Node document_{.kind = Kind::document};
  std::vector<Open> open_{{.node = &document_}};
  std::size_t matched_ = 1;  ///< how many of those this line continues
  LineRest line_;
  /// If the last line was blank, the place in `open_` of the quote or document that it was in.
  std::size_t blank_within_ = none;
  std::vector<int> alignments_;  ///< of the open table
  std::size_t spare_cells_ = most_missing_cells;
};

void take_task_marker(Node& item) {
  if (item.children.empty() || item.children[0].kind != Kind::paragraph) return;
  std::string& text = item.children[0].text;
  if (text.starts_with("[ ] ")) item.number = open_task;
  if (text.starts_with("[x] ") || text.starts_with("[X] ")) item.number = done_task;
  if (item.number != no_task) text.erase(0, 4);
}

/// It comes after the blocks, since a reference may be defined after it is used.
void read_inlines(Node& block, References& references) {
  if (block.kind == Kind::item) take_task_marker(block);
  for (Node& child : block.children) read_inlines(child, references);
  if (block.kind == Kind::paragraph || block.kind == Kind::heading || block.kind == Kind::cell) {
    const std::string text = std::exchange(block.text, {});
    block.children = parse_inlines(trim(text, " \t\n"), references);
  }
}

}  // namespace

std::vector<Node> parse(std::string_view source) {
  if (source.starts_with("\uFEFF")) source.remove_prefix(3);
  std::string text = with_line_feeds(source);
  std::ranges::replace(text, '\0', '\xFF');  // which is no more a character
  if (!is_utf8(text)) text = with_replacement_characters(text);

  References references(text.size());
  BlockReader reader(references);
  for (std::size_t at = 0; at < text.size(); at = line_end(text, at) + 1) {
    reader.read(std::string_view(text).substr(at, line_end(text, at) - at));
  }
  std::vector<Node> blocks = reader.finish();
  for (Node& block : blocks) read_inlines(block, references);
  return blocks;
}

}  // namespace weft::commonmark
