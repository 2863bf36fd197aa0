#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>
#include <weft/view/host.hpp>
#include <weft/view/protocol.hpp>

namespace weft::document {

class Viewer;
class Watcher;
struct Page;

/// Where a document's events go: as a rule, to `Mount::dispatch`.
class Handlers {
 public:
  /// Runs a whole turn, and returns `protocol::Outcome` bits. It is never re-entered.
  virtual std::uint32_t run(protocol::BlockId block, std::uint32_t listener,
                            const protocol::EventData& event) = 0;

 protected:
  ~Handlers() = default;
};

struct Options {
  /// Makes `stage` fail with "not-portable" on anything that the desktop cannot show.
  bool portable_only = false;
};

struct Event {
  std::string_view type;
  bool bubbles = true;
  bool cancelable = true;
  protocol::EventData data;
};

/// An element that has `protocol::layer_attribute`.
struct Layer {
  const Node* element;
  const Node* opener;  ///< what had the focus when it appeared, or null
};

/// The retained element tree off the web. `User` acts on it.
class Document final : public Host {
 public:
  /// The handlers must outlive the document.
  explicit Document(Handlers& handlers, Options options = {});
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document();

  void stage(const protocol::Patches& patches) override;
  void commit() noexcept override;

  /// With null, the document makes do with no geometry, and with a clipboard of its own.
  void set_viewer(Viewer* viewer);
  /// It may be null.
  void set_watcher(Watcher* watcher);

  /// Writes to the clipboard that a paste reads: the viewer's, or else the document's own.
  void write_clipboard(std::string_view text);

  /// Delivers the events that commits have raised, such as `focus`. Call it after a turn that no
  /// event started, such as a mount's first. The document does so itself after the others.
  void deliver_waiting_events();

  /// Sends an event down to `target` and up again, with no default action. Returns
  /// `protocol::Outcome` bits. During a turn, the handlers wait for its end.
  std::uint32_t dispatch(const Node& target, const Event& event);

  /// Sends `protocol::resize_event`, unless the element is known to have this size.
  void report_size(const Node& element, double width, double height);
  /// Stores the offsets, and sends `scroll` unless the last such event told of the same. It clears
  /// `scroll_asked`.
  void report_scroll(const Node& element, double left, double top);

  /// A `body` whose two children are the container and the portal layer.
  const Node& root() const;
  const Node& container() const { return *root().first_child; }
  const Node& portal_layer() const { return *root().last_child; }

  /// Each of these may be null.
  const Node* focused() const;
  const Node* hovered() const;
  /// What the main button went down on, or the control that Space did, while it is held.
  const Node* pressed() const;
  /// The element that gets the pointer's events until all buttons are up.
  const Node* mouse_captured() const;
  const Node* last_scrolled_into_view() const;
  const Node* element_by_id(std::string_view id) const;

  /// The elements that are layers, from back to front.
  std::span<const Layer> layers() const;
  /// The elements that ask to be told their bounds, in no set order.
  std::vector<const Node*> watched() const;

  /// Whether the focused element matches `:focus-visible`.
  bool focus_visible() const;

  /// Keeps released nodes readable, though disconnected, for as long as it lives.
  class [[nodiscard]] Hold {
   public:
    explicit Hold(Document& document) noexcept;
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold();

   private:
    Page& page_;
  };

 private:
  friend class User;
  std::unique_ptr<Page> page_;
};

}  // namespace weft::document
