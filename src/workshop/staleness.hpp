#pragma once

// What makes a build tree stale without Ninja's noticing.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/workshop/build_tree.hpp>

namespace weft::workshop {

/// A text, and the file in which it was last recorded.
class Stamp {
 public:
  Stamp(Path file, std::string text) : file_(std::move(file)), text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  bool is_current() const;
  /// Neither this nor `is_current` holds until there is a record.
  bool has_changed() const { return exists(file_) && !is_current(); }
  void record() const;

 private:
  Path file_;
  std::string text_;
};

/// What a preset's configuration depends on that the generated build does not watch.
std::string preset_inputs(const Path& project);
/// Whether those presets read no other file, and nothing from the environment.
bool is_self_contained(std::string_view presets);

/// Tells one installed Weft from the next, whose files may be older than what was built with the
/// last. It is empty for a Weft that runs in its own build tree.
std::string installed_release();

/// Removes the programs and sites that the tree's apps had at the last call, and have no longer. A
/// suite that still named one would otherwise go on passing.
void remove_former_products(const Path& tree, const std::vector<App>& apps);

}  // namespace weft::workshop
