#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/runner/files.hpp>

namespace weft::runner {

/// A table of a TOML file. A value of the wrong type is an `InputError` at its line; a missing one
/// is empty.
class TomlTable {
 public:
  static TomlTable read(const Path& file);

  bool has(std::string_view key) const;
  /// In the order of the file.
  std::vector<std::string> keys() const;
  /// Refuses any other key, and suggests the nearest.
  void allow_only(std::span<const std::string_view> known) const;
  void allow_only(std::initializer_list<std::string_view> known) const {
    allow_only(std::span(known));
  }

  std::optional<std::string> text(std::string_view key) const;
  std::string required_text(std::string_view key) const;
  std::optional<double> number(std::string_view key) const;
  std::optional<bool> flag(std::string_view key) const;
  /// An array of strings.
  std::vector<std::string> texts(std::string_view key) const;
  /// The same, or one string.
  std::vector<std::string> one_or_more(std::string_view key) const;
  /// An empty table if there is none.
  TomlTable table(std::string_view key) const;
  /// An array of tables.
  std::vector<TomlTable> tables(std::string_view key) const;

  /// The line of the key, or of this table if it lacks it.
  std::size_t line(std::string_view key = {}) const;
  [[noreturn]] void reject(std::string_view key, std::string_view cause) const;

 private:
  struct Document;

  TomlTable(std::shared_ptr<const Document> document, const void* table)
      : document_(std::move(document)), table_(table) {}

  std::shared_ptr<const Document> document_;
  const void* table_;  ///< erased, to keep toml++ out of this header
};

}  // namespace weft::runner
