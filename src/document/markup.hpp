#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <weft/document/node.hpp>

namespace weft::document {

/// The part of an element that patches can rewrite. Once shown it never changes: an edit is made
/// to a copy, which then takes its place.
struct Markup {
  std::optional<std::string_view> attribute(std::string_view name) const;
  void set_attribute(std::string_view name, std::string_view value);
  void remove_attribute(std::string_view name);

  /// As the DOM's `classList` does, these leave no class twice and one space between each two.
  void add_classes(std::string_view classes);
  void remove_classes(std::string_view classes);

  std::vector<Attribute> attributes;
  std::vector<style::Term> reactive_style;
};

}  // namespace weft::document
