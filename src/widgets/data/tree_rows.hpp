#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <weft/widgets/tree.hpp>

namespace weft::detail {

/// A node's children, with an index of them.
class TreeListing {
 public:
  explicit TreeListing(TreeChildren given);
  TreeListing(const TreeListing&) = delete;
  TreeListing& operator=(const TreeListing&) = delete;

  std::optional<std::size_t> find(std::string_view key) const;

  const TreeChildren children;

 private:
  std::unordered_map<std::string_view, std::size_t> places_;
};

using SharedListing = std::shared_ptr<const TreeListing>;
using TreeKeys = std::unordered_set<std::string>;

/// One of the rows that a tree shows.
struct TreeRow {
  TreeNode node;
  std::size_t level = 1;
  std::size_t place = 0;  ///< among its siblings
  std::size_t siblings = 0;
  std::optional<std::size_t> parent;  ///< its row
  bool open = false;
  bool loading = false;
  std::string failure;

  friend bool operator==(const TreeRow&, const TreeRow&) = default;
};

/// The open part of a tree, as rows. It holds runs of siblings, so making it costs by how many
/// nodes are open, and not by how many children they have.
class TreeRows {
 public:
  TreeRows() = default;
  /// Asks for the children of each open node that it meets, a parent's before its child's.
  TreeRows(SharedListing roots, const TreeKeys& open,
           FunctionRef<SharedListing(const std::string&)> children_of);

  std::size_t size() const { return size_; }
  TreeRow operator[](std::size_t row) const;
  const TreeNode& node_at(std::size_t row) const;
  /// Those of the node in a row, itself among them.
  const std::vector<TreeNode>& siblings_at(std::size_t row) const;
  std::optional<std::size_t> row_of(std::string_view key) const;

 private:
  struct Family {
    SharedListing listing;
    std::size_t level;
    std::optional<std::size_t> parent;
  };

  /// Siblings in rows that follow one another. Only the last can be open.
  struct Run {
    std::size_t family;
    std::size_t first_row;
    std::size_t first_place;
    std::size_t size;
    std::optional<std::size_t> opened;  ///< the family of the last
  };

  const Run& run_at(std::size_t row) const;

  std::vector<Family> families_;
  std::vector<Run> runs_;
  std::size_t size_ = 0;
};

}  // namespace weft::detail
