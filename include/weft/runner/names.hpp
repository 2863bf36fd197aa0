#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The names and tags of `polymorph:test` 0.1.
namespace weft::runner {

/// Why `name` is not a case's name, if it is not.
std::optional<std::string> name_fault(std::string_view name);

/// Whether this may be any segment of a name, and so also a suite's name or a feature.
bool is_word(std::string_view segment);

/// The name for what people call `label`. A label that is a valid name is its own. In any other,
/// each segment that does not fit is simplified and given a hash, so the name depends on nothing
/// but the label.
std::string name_for(std::string_view label);

/// `feature` or `!feature`.
bool is_tag(std::string_view tag);

/// The first tag that keeps a case from applying to a target which lacks these features.
std::optional<std::string> excluding_tag(std::span<const std::string> tags,
                                         std::span<const std::string> missing_features);

}  // namespace weft::runner
