#pragma once

#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <weft/style/term.hpp>

namespace weft::document {

struct Block;
struct Field;
struct Markup;

struct Attribute {
  std::string_view name;
  std::string value;
};

/// An element or a piece of text. Only its document changes it. It lives until a commit releases
/// its block, or for as long after that as a `Document::Hold` does.
struct Node {
  Node();
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  bool is_text() const { return tag.empty(); }
  /// Whether this is the HTML element `name`.
  bool is(std::string_view name) const { return !svg && tag == name; }

  /// Classes are in the attribute `class`.
  std::span<const Attribute> attributes() const;
  std::optional<std::string_view> attribute(std::string_view name) const;
  bool has(std::string_view name) const { return attribute(name).has_value(); }

  /// Where both set a property in the same state, the reactive style wins.
  std::span<const style::Term> static_style() const;
  std::span<const style::Term> reactive_style() const;

  bool listens_to(std::string_view event) const;

  Node* parent = nullptr;
  Node* previous = nullptr;
  Node* next = nullptr;
  Node* first_child = nullptr;
  Node* last_child = nullptr;

  std::string_view tag;  ///< empty for text
  std::string text;
  bool svg = false;

  /// The writes since the turn that made this node: to its value, checked and disabled state, and
  /// to any text beneath it. A write that changes nothing is not counted.
  mutable std::uint32_t updates = 0;

  // What the host last reported. A size is negative until then.
  mutable double scroll_left = 0;
  mutable double scroll_top = 0;
  mutable double width = -1;
  mutable double height = -1;
  /// Whether the offsets are what the app has asked for, which no `scroll` event has yet told.
  mutable bool scroll_asked = false;

  /// The viewer's own. The viewer hears of changes only to the nodes that have one.
  mutable void* box = nullptr;
  /// Also the viewer's: its place among the elements that wait to be scrolled into view.
  mutable std::uint32_t reveal_rank = 0;

  // The module's own.
  Block* block = nullptr;
  const Markup* markup = nullptr;  ///< shared with the block's shape until the first write
  std::unique_ptr<Markup> own_markup;
  Markup* draft = nullptr;  ///< what the staged turn will show in its place
  std::unique_ptr<Field> field;
  mutable double told_left = 0;  ///< by the last `scroll` event
  mutable double told_top = 0;
};

/// The node that follows `node` and all beneath it in tree order, or null at the end of `scope`.
const Node* next_after(const Node& node, const Node& scope);
/// The node that follows `node` in tree order, or null at the end of `scope`.
const Node* next_in_order(const Node& node, const Node& scope);

/// All the nodes beneath one, text included, in tree order: `for (auto& n : Descendants(root))`.
class Descendants {
 public:
  struct Iterator {
    using value_type = Node;
    using difference_type = std::ptrdiff_t;

    const Node& operator*() const { return *node; }
    Iterator& operator++() {
      node = next_in_order(*node, *scope);
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return node == nullptr; }

    const Node* node;
    const Node* scope;
  };

  explicit Descendants(const Node& scope) : scope_(&scope) {}
  Iterator begin() const { return {.node = scope_->first_child, .scope = scope_}; }
  static std::default_sentinel_t end() { return {}; }

 private:
  const Node* scope_;
};

/// Whether the node is beneath its document's root.
bool is_connected(const Node& node);
/// Whether `inner` is `outer` or beneath it.
bool contains(const Node& outer, const Node& inner);

/// All the text beneath the node, hidden or not, as it stands.
std::string text_content(const Node& node);
/// Trims white space, and turns each run of it into one space.
std::string fold_space(std::string_view text);

}  // namespace weft::document
