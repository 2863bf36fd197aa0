#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tab.hpp"

namespace weft::drivers {

/// What is known of the page since the driver last acted. A locator asks one thing of many
/// elements, so each kind of fact is fetched for all of them at once, when it is first wanted.
class Snapshot {
 public:
  explicit Snapshot(Tab& tab);

  /// An element's handle is the address of its entry here, and the page knows it by its index.
  spec::Element element(std::size_t index) const { return {&children_[index]}; }
  std::size_t index_of(spec::Element element) const;

  const std::vector<spec::Element>& children(spec::Element parent) const {
    return children_[index_of(parent)];
  }

  /// One of the `facts` in agent/reading.js.
  const Json& fact(spec::Element element, std::string_view kind, std::string_view detail = "");

 private:
  Tab& tab_;
  std::vector<std::vector<spec::Element>> children_;
  std::map<std::string, Json> columns_;
};

}  // namespace weft::drivers
