#include "markdown_inlines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "scanning.hpp"

namespace weft::commonmark {
namespace {

using namespace scanning;

/// What is beside a run of "*", "_" or "~" decides whether it can open or close.
enum class Neighbor : std::uint8_t { space, punctuation, letter };

/// Of the character that has the byte at `at`, in valid UTF-8. Beyond ASCII it knows the commoner
/// blocks of punctuation and symbols.
Neighbor neighbor_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return Neighbor::space;
  const auto ones = [&] { return std::countl_one(static_cast<unsigned char>(byte_at(text, at))); };
  while (ones() == 1) --at;
  char32_t code = text[at] & (0x7F >> ones());
  for (++at; ones() == 1; ++at) code = code << 6 | (text[at] & 63);

  using Ranges = std::initializer_list<std::pair<char32_t, char32_t>>;
  const auto is_in = [code](Ranges ranges) {
    return std::ranges::any_of(
        ranges, [code](auto range) { return code >= range.first && code <= range.second; });
  };
  if (is_in({{9, 10},
             {12, 13},
             {32, 32},
             {0xA0, 0xA0},
             {0x2000, 0x200A},
             {0x202F, 0x202F},
             {0x3000, 0x3000}})) {
    return Neighbor::space;
  }
  const bool punctuation = code < 128 ? is_ascii_punctuation(static_cast<char>(code))
                                      : is_in({{0xA1, 0xA9},
                                               {0xAB, 0xB1},
                                               {0xBB, 0xBB},
                                               {0xBF, 0xBF},
                                               {0x2010, 0x205E},
                                               {0x20A0, 0x20C0},
                                               {0x2190, 0x2BFF},
                                               {0x3001, 0x3003},
                                               {0x3008, 0x3011},
                                               {0xFF01, 0xFF0F},
                                               {0xFF1A, 0xFF20},
                                               {0x1F300, 0x1FAFF}});
  return punctuation ? Neighbor::punctuation : Neighbor::letter;
}

/// A step of a flat list, from which the tree is made once all of its marks are matched.
struct Piece {
  std::size_t closes = 0;  ///< how many elements end before it
  Node leaf;
  std::vector<Node> opens;  ///< the elements that start after it, innermost first
};

std::vector<Node> nested(std::span<Piece> pieces) {
  std::vector<Node> open(1);
  std::size_t too_deep = 0;
  for (Piece& piece : pieces) {
    for (; piece.closes > 0; --piece.closes) {
      if (too_deep > 0) {
        --too_deep;
      } else {
        open.end()[-2].children.push_back(std::move(open.back()));
        open.pop_back();
      }
    }
    std::vector<Node>& siblings = open.back().children;
    if (piece.leaf.kind == Kind::text && !siblings.empty() && siblings.back().kind == Kind::text) {
      siblings.back().text += piece.leaf.text;
    } else if (piece.leaf.kind != Kind::text || !piece.leaf.text.empty()) {
      siblings.push_back(std::move(piece.leaf));
    }
    for (; !piece.opens.empty(); piece.opens.pop_back()) {
      if (open.size() > deepest_nesting) {
        ++too_deep;
      } else {
        open.push_back(std::move(piece.opens.back()));
      }
    }
  }
  return std::move(open.front().children);
}

class InlineReader {
 public:
  InlineReader(std::string_view text, References& references)
      : text_(text), references_(references) {
    for (std::size_t at = 0; (at = text.find('`', at)) < text.size(); at = past_run(text, at)) {
      const std::size_t size = past_run(text, at) - at;
      last_backticks_.resize(std::max(last_backticks_.size(), size + 1));
      last_backticks_[size] = at;
    }
  }

  std::vector<Node> read() {
    while (at_ < text_.size()) {
      if (read_markup()) continue;
      const std::size_t end =
          std::min(text_.find_first_of("\n\\&`*_~![]<h", at_ + 1), text_.size());
      const std::string_view plain = text_.substr(at_, end - at_);
      add_text(byte_at(text_, end) == '\n' ? trim_end(plain, " ") : plain, end);
    }
    match_runs(0);
    return nested(pieces_);
  }

 private:
  /// A run of "*", "_" or "~". The text of its piece is what has not been matched.
  struct Run {
    std::size_t piece;
    char mark;
    std::size_t size;
    bool can_open, can_close;

    bool closes(const Run& opener) const {
      if (mark != opener.mark) return false;
      // CommonMark's "rule of three", which keeps *a**b* from being two spans.
      const bool ambiguous = can_open || opener.can_close;
      return !ambiguous || (size + opener.size) % 3 != 0 || size % 3 == 0;
    }
    /// Runs of one class close the same openers.
    std::size_t closer_class() const {
      return (std::string_view("*_~").find(mark) * 6) + (can_open ? 3 : 0) + (size % 3);
    }
  };

  struct Bracket {
    std::size_t piece;
    std::size_t at;    ///< of its "["
    std::size_t runs;  ///< how many came before it
    bool image;
  };

  /// Adds a piece that no later text joins.
  void add(Node leaf, std::size_t end) {
    pieces_.push_back({.leaf = std::move(leaf)});
    at_ = end;
    joins_ = false;
  }

  void add_text(std::string_view text, std::size_t end) {
    if (!std::exchange(joins_, true)) pieces_.emplace_back();
    pieces_.back().leaf.text += text;
    at_ = end;
  }

  void add_own_text(std::size_t end) {
    add({.text = std::string(text_.substr(at_, end - at_))}, end);
  }

  bool read_markup() {
    const char next = byte_at(text_, at_ + 1);
    switch (text_[at_]) {
      case '\n':
        add(text_.substr(0, at_).ends_with("  ") ? Node{.kind = Kind::line_break}
                                                 : Node{.text = "\n"},
            at_ + 1);
        return true;
      case '\\':
        if (next == '\n') return add({.kind = Kind::line_break}, at_ + 2), true;
        [[fallthrough]];
      case '&': {
        const std::optional<Reading> escape = read_escape(text_, at_);
        if (escape) add_text(escape->text, escape->end);
        return escape.has_value();
      }
      case '`': return read_code(), true;
      case '*':
      case '_':
      case '~': return read_run(), true;
      case '!': return next == '[' && (open_bracket(true), true);
      case '[': return open_bracket(false), true;
      case ']': return close_bracket();
      case '<': return add_autolink(read_autolink(text_, at_));
      case 'h': return brackets_.empty() && add_autolink(read_bare_url(text_, at_));
      default: return false;
    }
  }

  void read_code() {
    const std::size_t begin = past_run(text_, at_);
    const std::size_t size = begin - at_;
    if (last_backticks_[size] < begin) return add_own_text(begin);
    std::size_t end = text_.find('`', begin);
    while (past_run(text_, end) - end != size) end = text_.find('`', past_run(text_, end));

    std::string code(text_.substr(begin, end - begin));
    std::ranges::replace(code, '\n', ' ');
    if (code.starts_with(' ') && code.ends_with(' ') && !trim(code, " ").empty()) {
      code = code.substr(1, code.size() - 2);
    }
    add({.kind = Kind::code, .text = std::move(code)}, end + size);
  }

  bool add_autolink(const std::optional<Reading>& found) {
    if (!found) return false;
    const std::string& url = found->text;
    add({.kind = Kind::link,
         .target = url.contains(':') ? url : "mailto:" + url,
         .children = {{.text = url}}},
        found->end);
    return true;
  }

  void read_run() {
    const char mark = text_[at_];
    const std::size_t end = past_run(text_, at_);
    const Neighbor before = neighbor_at(text_, at_ - 1);
    const Neighbor after = neighbor_at(text_, end);
    const auto flanks = [](Neighbor inside, Neighbor outside) {
      return inside == Neighbor::letter ||
             (inside == Neighbor::punctuation && outside != Neighbor::letter);
    };
    // "_" does nothing within a word.
    const bool opens = flanks(after, before) && (mark != '_' || before != Neighbor::letter);
    const bool closes = flanks(before, after) && (mark != '_' || after != Neighbor::letter);
    if (mark != '~' || end - at_ == 2)
      runs_.push_back({pieces_.size(), mark, end - at_, opens, closes});
    add_own_text(end);
  }

  /// Pairs the runs from `first` on, and forgets them.
  void match_runs(std::size_t first) {
    std::vector<Run> openers;
    // How many of `openers` each class has tried in vain, which keeps this linear.
    std::array<std::size_t, 18> tried{};
    for (const Run& run : std::span(runs_).subspan(first)) {
      const auto is_spent = [&](const Run& each) { return pieces_[each.piece].leaf.text.empty(); };
      std::size_t& floor = tried[run.closer_class()];
      while (run.can_close && !is_spent(run)) {
        std::size_t count = openers.size();
        while (count > floor && !run.closes(openers[count - 1])) --count;
        if (count == floor) {
          floor = openers.size();
          break;
        }
        pair(pieces_[openers[count - 1].piece], pieces_[run.piece]);
        openers.resize(is_spent(openers[count - 1]) ? count - 1 : count);
        for (std::size_t& each : tried) each = std::min(each, openers.size());
      }
      if (run.can_open && !is_spent(run)) openers.push_back(run);
    }
    runs_.resize(first);
  }

  static void pair(Piece& opener, Piece& closer) {
    const bool twice = opener.leaf.text.size() > 1 && closer.leaf.text.size() > 1;
    const bool struck = opener.leaf.text[0] == '~';
    opener.opens.push_back({.kind = struck ? Kind::struck : twice ? Kind::strong : Kind::emphasis});
    ++closer.closes;
    for (std::string* marks : {&opener.leaf.text, &closer.leaf.text})
      marks->resize(marks->size() - (twice ? 2 : 1));
  }

  void open_bracket(bool image) {
    const std::size_t at = image ? at_ + 1 : at_;
    brackets_.push_back({pieces_.size(), at, runs_.size(), image});
    add_own_text(at + 1);
  }

  bool close_bracket() {
    if (brackets_.empty()) return false;
    const Bracket opener = brackets_.back();
    brackets_.pop_back();
    if (!opener.image && opener.at < last_link_end_) return false;  // links do not nest
    std::optional<Reading> url = read_inline_target(text_, at_ + 1);
    if (!url) url = read_reference(opener);
    if (!url) return false;

    match_runs(opener.runs);
    pieces_[opener.piece] = {.opens = {{.kind = opener.image ? Kind::image : Kind::link,
                                        .target = std::move(url->text)}}};
    add({}, url->end);
    pieces_.back().closes = 1;
    if (!opener.image) last_link_end_ = at_;
    return true;
  }

  /// "[text][label]", "[label][]" or "[label]".
  std::optional<Reading> read_reference(const Bracket& opener) {
    std::optional<Reading> label = read_label(text_, at_ + 1);
    const std::size_t end = label ? label->end : at_ + 1;
    if (!label || end == at_ + 3) {
      label = read_label(text_, opener.at);
      if (!label || label->end != at_ + 1) return std::nullopt;
    }
    std::optional<std::string> url = references_.url_of(label->text);
    if (!url) return std::nullopt;
    return Reading{*std::move(url), end};
  }

  std::string_view text_;
  References& references_;
  std::size_t at_ = 0;
  std::vector<Piece> pieces_;
  bool joins_ = false;  ///< whether the last piece is plain text
  std::vector<Run> runs_;
  std::vector<Bracket> brackets_;
  std::size_t last_link_end_ = 0;
  /// Where the last run of each length starts, so that no search for one is in vain.
  std::vector<std::size_t> last_backticks_;
};

}  // namespace

std::vector<Node> parse_inlines(std::string_view text, References& references) {
  return InlineReader(text, references).read();
}

}  // namespace weft::commonmark
