#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <weft/document/accessibility.hpp>
#include <weft/document/document.hpp>
#include <weft/document/state.hpp>
#include <weft/document/user.hpp>

namespace weft::document {

using protocol::BlockId;
using protocol::EventData;
using protocol::NodeRef;
using protocol::Op;

/// A document, with patches written by hand in place of a mount.
///
/// Shapes are written like HTML: `<p id=a title='two words' @click.once>text<br/></p>`. There,
/// `@event.flag` is a listener, `:none` and `:flex` are a typed display, `svg:` starts a tag in
/// that namespace, and `|` ends a text node. Every node is kept, so its index is its place in the
/// shape.
class Rig : private Handlers {
 public:
  explicit Rig(Options options = {}) : document(*this, options) {}
  /// Shows the shape as block 1.
  explicit Rig(std::string_view shape) : Rig() {
    build(1, shape).append(protocol::container, 1).flush();
  }

  virtual ~Rig() = default;

  Rig& build(BlockId id, std::string_view shape) { return shaped(Op::build, id, shape); }
  Rig& define(BlockId id, std::string_view shape) { return shaped(Op::define, id, shape); }
  Rig& append(NodeRef parent, BlockId id) { return command(Op::append, parent, id); }
  Rig& remove(BlockId id) { return command(Op::remove, {.block = id}); }
  Rig& command(Op op, NodeRef target, protocol::Word operand = 0, std::string_view text = {});
  Rig& write(Op op, NodeRef target, std::string_view text) { return command(op, target, 0, text); }
  Rig& set_attribute(NodeRef target, const char* name, std::string_view value = {});
  Rig& remove_attribute(NodeRef target, const char* name);
  Rig& set_display(NodeRef target, style::Keyword display);
  Rig& scroll_to(NodeRef target, protocol::Word left, protocol::Word top);

  protocol::Patches patches() const { return {.words = words_, .text = text_}; }
  void drop_patches();
  /// One whole turn.
  void flush();

  /// The element that a shape gave this id.
  NodeRef ref(const std::string& id) const { return refs_.at(id); }
  const Node& operator[](std::string_view id) const;
  std::string focused_id() const;

  /// The listeners that have run since the last call, as "click:a input:b".
  std::string heard();
  std::uint32_t press(std::string_view chord) { return user.press(parse_key(chord).value()); }

  /// The container's children, written like a shape.
  std::string markup() const;

  Document document;
  User user{document};
  /// By "click:a". Their patches are flushed when they return.
  std::map<std::string, std::function<void(const EventData&)>> on;
  /// The `protocol::Outcome` bits that a listener returns.
  std::map<std::string, std::uint32_t> answers;

 private:
  class ShapeWriter;

  Rig& shaped(Op op, BlockId id, std::string_view shape);
  std::uint32_t run(BlockId block, std::uint32_t listener, const EventData& event) override;

  std::vector<protocol::Word> words_;
  std::string text_;
  std::map<std::string, NodeRef> refs_;
  std::map<BlockId, std::vector<std::string>> listeners_;
  std::string heard_;
  bool running_ = false;
};

/// The message of the `Error` that `work` throws, or else nothing.
std::string failure_of(const std::function<void()>& work);

}  // namespace weft::document
