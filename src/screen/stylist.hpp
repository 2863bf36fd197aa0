#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <utility>

#include <weft/document/node.hpp>

#include "look.hpp"

namespace weft::screen {

/// A set of `style::State`s.
using States = std::uint8_t;
constexpr States bit(style::State state) { return 1U << std::to_underlying(state); }

/// The element in a `ui::window`'s panel that is the root of its window, if this is such a panel.
const document::Node* window_in(const document::Node& element);

/// Works out looks, and shares them.
class Stylist {
 public:
  /// `states` are those that depend on the pointer and on focus.
  std::shared_ptr<const Look> look_of(const document::Node& element, const Heritage& inherited,
                                      States states, bool lines_up);
  /// For the box around text that stands among boxes.
  std::shared_ptr<const Look> anonymous(const Heritage& inherited);

 private:
  struct Hash {
    std::size_t operator()(const Recipe& recipe) const;
  };

  void read_attributes(const document::Node& element, States& states);
  std::shared_ptr<const Look> share();

  Recipe recipe_;
  std::unordered_map<Recipe, std::shared_ptr<const Look>, Hash> looks_;
  std::size_t sweep_at_ = 256;
};

}  // namespace weft::screen
