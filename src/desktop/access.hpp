#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <weft/document/facts.hpp>
#include <weft/document/watcher.hpp>
#include <weft/screen/screen.hpp>

#include "agenda.hpp"

/// A document as a screen reader has it. None of this exists until one asks.
namespace weft::desktop {

class AccessTree;  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final
struct Accessible;

/// What stands for an `Accessible` in a platform's API, and tells the platform's clients of it.
class Peer {
 public:
  /// Its accessible is going, though a client may ask about it for ever.
  virtual ~Peer() = default;

  virtual void changed(const document::Facts& before) = 0;
  virtual void child_added(const Accessible& child, std::size_t index) = 0;
  virtual void child_removed(const Accessible& child, std::size_t index) = 0;
  /// It is a live region, and this has appeared in it.
  virtual void announce(const std::string& text) = 0;
};

using PeerMaker = std::unique_ptr<Peer> (*)(Accessible&);

/// An element that a screen reader meets, as of the last `AccessTree::catch_up`.
struct Accessible {
  Accessible(AccessTree& owner, const document::Node& element, Accessible* above);
  Accessible(const Accessible&) = delete;
  Accessible& operator=(const Accessible&) = delete;
  ~Accessible();

  /// Null from the moment that it is released.
  const document::Node* node;
  AccessTree& tree;
  Accessible* const parent;
  std::size_t index = 0;  ///< among its parent's children
  std::vector<std::unique_ptr<Accessible>> children;
  document::Facts facts;
  std::unique_ptr<Peer> peer;

  // The tree's own.
  const std::uint64_t serial;
  std::vector<const document::Node*> sources;  ///< the elements whose content its facts quote
  std::uint8_t chores = 0;
  Accessible* next_behind = nullptr;
};

/// What a client asks to have done. Offsets are code points.
struct Request {
  enum class Kind : std::uint8_t { press, focus, reveal, select_text, replace_text, set_value };

  Kind kind;
  std::size_t from = 0;
  std::size_t to = 0;
  std::string text;
  double value = 0;
};

class AccessTree final : document::Watcher {
 public:
  /// All must outlive it.
  AccessTree(document::Document& document, screen::Screen& screen, Agenda& agenda, PeerMaker maker);
  AccessTree(const AccessTree&) = delete;
  AccessTree& operator=(const AccessTree&) = delete;
  ~AccessTree();

  /// The object of a window's root element. The first call makes all of that window's objects.
  Accessible& open(const document::Node& root);
  /// Says whether a window has the keyboard.
  void set_active(const Accessible& root, bool active);

  /// Reads again what commits have touched, and tells the peers what differs.
  void catch_up();
  /// How often an element's facts have been read.
  std::uint64_t readings() const { return readings_; }

  /// Null if the element has no object of its own.
  Accessible* find(const document::Node* element) const;
  /// The object of the element or of its nearest ancestor that has one.
  Accessible* nearest(const document::Node* element) const;

  // Places are in CSS pixels, from the window's corner. Offsets are bytes of `Facts::text`.
  geometry::Rect rect_of(const Accessible& object) const;
  Accessible* object_at(const Accessible& within, geometry::Point point) const;
  screen::Character character_in(const Accessible& object, std::size_t offset) const;
  std::optional<std::size_t> offset_at(const Accessible& object, geometry::Point point) const;

  /// Does it as a job of its own, if a person could then. Says whether one could now.
  bool ask(const Accessible& object, Request request);

 private:
  friend Accessible;
  enum Chore : std::uint8_t { read_facts = 1, read_children = 2, check_exposure = 4 };

  void children_changed(const document::Node& parent) noexcept override;
  void changed(const document::Node& node) noexcept override;
  void released(const document::Node& node) noexcept override;
  void mark(Accessible* object, unsigned chores) noexcept;
  void mark_quoters(const document::Node* node) noexcept;

  std::unique_ptr<Accessible> make(const document::Node& element, Accessible* parent);
  void forget(Accessible& object) noexcept;
  void forget_sources(Accessible& object) noexcept;
  document::Facts read(Accessible& object);
  void refresh(Accessible& object, unsigned chores);
  void refresh_children(Accessible& parent);
  void follow_focus();
  void note_news(const Accessible& object);
  void announce_news();

  document::Document& document_;
  screen::Screen& screen_;
  Agenda& agenda_;
  const PeerMaker make_peer_;

  std::map<const document::Node*, Accessible*> objects_;
  std::set<std::pair<const document::Node*, Accessible*>> quoters_;  ///< by what they quote
  Accessible* behind_ = nullptr;                                     ///< those that have chores
  std::vector<const document::Node*> news_;                          ///< for live regions
  const Accessible* active_ = nullptr;
  Accessible* focus_ = nullptr;
  std::uint64_t readings_ = 0;
  std::uint64_t serials_ = 0;
  std::vector<std::unique_ptr<Accessible>> roots_;
};

}  // namespace weft::desktop
