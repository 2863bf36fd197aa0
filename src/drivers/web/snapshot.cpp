#include "snapshot.hpp"

namespace weft::drivers {

Snapshot::Snapshot(Tab& tab) : tab_(tab) {
  const std::vector<std::size_t> parents = tab_.ask("survey");
  children_.resize(parents.size());
  for (std::size_t index = 1; index < parents.size(); ++index) {
    children_[parents[index]].push_back(element(index));
  }
}

std::size_t Snapshot::index_of(spec::Element element) const {
  return static_cast<const std::vector<spec::Element>*>(element.handle) - children_.data();
}

const Json& Snapshot::fact(spec::Element element, std::string_view kind, std::string_view detail) {
  Json& column = columns_[std::string(kind) + ' ' + std::string(detail)];
  if (column.is_null()) column = tab_.ask("column", {kind, detail});
  return column.at(index_of(element));
}

}  // namespace weft::drivers
