#pragma once

#include <set>
#include <string_view>

#include <weft/document/node.hpp>

namespace weft::document {

/// Finds elements by the attributes that tie them to others, so that no event scans the tree:
/// `id`, `for`, `form`, `name`, `aria-modal`; and under the value "", a positive `tabindex` and the
/// marks of layers and watched elements. It covers every live element, connected or not.
class AttributeIndex {
  struct Entry {
    std::string_view name;
    std::string_view value;  ///< borrowed from the element's markup
    const Node* element;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

 public:
  void add(const Node& element, const Markup& markup);
  void remove(const Node& element) noexcept;
  void clear() noexcept { entries_.clear(); }
  /// Moves in all that `staged` holds, with no allocation.
  void absorb(AttributeIndex& staged) noexcept { entries_.merge(staged.entries_); }

  /// Of the elements with this attribute, connected or not.
  std::size_t count(std::string_view name) const;

  /// Visits the connected elements with this attribute, in no set order.
  template <class Visit>
  void for_each(std::string_view name, std::string_view value, Visit visit) const {
    for (auto at = entries_.lower_bound({name, value, nullptr});
         at != entries_.end() && at->name == name && at->value == value; ++at) {
      if (is_connected(*at->element)) visit(*at->element);
    }
  }

 private:
  std::set<Entry> entries_;
};

}  // namespace weft::document
