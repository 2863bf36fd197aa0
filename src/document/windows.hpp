#pragma once

#include <cstddef>
#include <vector>

#include <weft/document/node.hpp>

namespace weft::document {

/// Which window has the keyboard, and where focus last was in each. Their roots stand for them.
class Windows {
 public:
  /// After this, that many calls of `remember` cannot allocate.
  void reserve(std::size_t more) { places_.reserve(places_.size() + more); }
  void remember(const Node& window, const Node* focus);
  const Node* last_focus(const Node& window) const;
  void forget_lost_nodes() noexcept;

  const Node* entered = nullptr;  ///< null stands for the main one

 private:
  struct Place {
    const Node* window;
    const Node* focus;
  };

  std::vector<Place> places_;
};

}  // namespace weft::document
