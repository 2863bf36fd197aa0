#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

/// Hears of changes to every node, shown or not. A commit calls it, so it must not allocate.
class Watcher {
 public:
  virtual void children_changed(const Node& parent) noexcept = 0;
  /// Its text, attributes, style, value, checkedness or selection.
  virtual void changed(const Node& node) noexcept = 0;
  /// It may be freed at any time from now.
  virtual void released(const Node& node) noexcept = 0;

 protected:
  ~Watcher() = default;
};

}  // namespace weft::document
