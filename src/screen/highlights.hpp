#pragma once

#include <utility>
#include <vector>

#include <weft/document/document.hpp>

#include "builder.hpp"

namespace weft::screen {

/// Keeps the boxes' hovered, pressed and focused states equal to the document's.
class Highlights {
 public:
  explicit Highlights(const document::Document& document) : document_(document) {}

  bool behind() const { return seen_ != look_at_document(); }
  /// The builder must have caught up, and not yet swept.
  void catch_up(Builder& builder);

 private:
  struct Seen {
    const document::Node* hovered = nullptr;
    const document::Node* pressed = nullptr;
    const document::Node* focused = nullptr;
    bool focus_visible = false;

    friend bool operator==(const Seen&, const Seen&) = default;
  };

  Seen look_at_document() const;
  void give(const document::Node* element, style::State state);
  void give_upwards(const document::Node* element, style::State state);

  const document::Document& document_;
  Seen seen_;
  std::vector<Box*> lit_;
  std::vector<std::pair<Box*, States>> before_;
};

}  // namespace weft::screen
