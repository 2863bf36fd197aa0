#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/task.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/icon.hpp>

namespace weft {
namespace ui {

/// A node of a tree.
template <class Id>
struct TreeItem {
  Id id{};                ///< unique in its tree: a string, an integer, an enum or a pointer
  std::string label;      ///< what is shown, and what typing finds
  bool branch = false;    ///< whether it can be opened
  Icon icon = {};         ///< before the label
  std::string note = {};  ///< a few quiet words at the end of its row

  friend bool operator==(const TreeItem&, const TreeItem&) = default;
};

/// A parameter that takes nodes in braces, or a vector, signal or lambda that gives them.
template <class Id>
class TreeItems : public Prop<std::vector<TreeItem<Id>>> {
 public:
  using Prop<std::vector<TreeItem<Id>>>::Prop;
  TreeItems(std::initializer_list<TreeItem<Id>> items) : TreeItems(std::vector(items)) {}
};

}  // namespace ui

namespace detail {

/// A tree knows an id by its bytes, its *key*, so that it need not be a template.
template <class Id>
std::string tree_key(const Id& id) {
  if constexpr (std::same_as<Id, std::string>) {
    return id;
  } else {
    static_assert(std::has_unique_object_representations_v<Id>,
                  "weft: a tree's ids are strings, integers, enums or pointers");
    return {reinterpret_cast<const char*>(&id), sizeof(Id)};
  }
}

template <class Id>
Id tree_id(const std::string& key) {
  if constexpr (std::same_as<Id, std::string>) {
    return key;
  } else {
    Id id{};
    key.copy(reinterpret_cast<char*>(&id), sizeof(Id));
    return id;
  }
}

using TreeNode = ui::TreeItem<std::string>;

struct TreeChildren {
  std::vector<TreeNode> nodes;
  bool loading = false;
  std::string failure;
};

template <class Id>
TreeChildren tree_children(const std::vector<ui::TreeItem<Id>>& items) {
  TreeChildren children;
  children.nodes.reserve(items.size());
  for (const auto& [id, label, branch, icon, note] : items) {
    children.nodes.push_back({tree_key(id), label, branch, icon, note});
  }
  return children;
}

template <class Id>
TreeChildren tree_children(const std::optional<std::vector<ui::TreeItem<Id>>>& items) {
  return items ? tree_children(*items) : TreeChildren{{}, true, {}};
}

using TreeSource = FunctionRef<TreeChildren()>;
using TreeAction = FunctionRef<void(const std::string& key)>;

template <class Id, class F>
TreeSource tree_source(F& children, const Id& id) {
  using Items = std::vector<ui::TreeItem<Id>>;
  using Given = std::invoke_result_t<F&, const Id&>;
  if constexpr (std::same_as<Given, Async<Items>>) {
    const auto loader = task("children", [&children, id] { return children(id); });
    return keep([loader] {
      if (loader.failed()) return TreeChildren{{}, false, loader.failure()->message()};
      return tree_children(loader.value());
    });
  } else if constexpr (std::convertible_to<Given, std::optional<Items>>) {
    return keep([&children, id] { return tree_children<Id>(children(id)); });
  } else {
    static_assert(false,
                  "weft: a tree takes a function from an id to a vector of TreeItem, or to an "
                  "optional or an Async one");
  }
}

struct TreeExpansion {
  Readable<std::vector<std::string>> keys;
  FunctionRef<void(const std::vector<std::string>&)> set;
};

template <class Id>
TreeExpansion tree_expansion(Signal<std::vector<Id>> ids) {
  const auto keys = [ids] {
    std::vector<std::string> all;
    all.reserve(ids().size());
    for (const Id& id : ids()) all.push_back(tree_key(id));
    return all;
  };
  const auto set = [ids](const std::vector<std::string>& wanted) {
    std::vector<Id> all;
    all.reserve(wanted.size());
    for (const std::string& key : wanted) all.push_back(tree_id<Id>(key));
    ids.set(std::move(all));
  };
  return {memo(keys), keep(set)};
}

struct TreeData {
  Readable<std::optional<std::string>> selected;
  TreeAction select;
  TreeSource roots;
  FunctionRef<TreeSource(const std::string& key)> open;  ///< in a scope that ends when it closes
};

class TreeState;

class TreeBox : public Box {
 public:
  TreeBox(Text label, const TreeData& data);

 protected:
  void expand_by(TreeExpansion expansion) const;
  void activate_by(TreeAction action) const;

 private:
  TreeBox(Text label, TreeState& state);

  TreeState* state_;
};

}  // namespace detail

namespace ui {

/// What `ui::tree` returns. Its style is that of its frame. Its attributes and events are those of
/// what scrolls inside.
template <class Id>
class Tree : public detail::TreeBox {
 public:
  using TreeBox::TreeBox;

  /// Keeps the ids of the open nodes in a signal of the app's.
  Tree expanded(Signal<std::vector<Id>> ids) const {
    expand_by(detail::tree_expansion(ids));
    return *this;
  }

  /// Calls `action(id)` for Enter or a double click, in place of opening or closing the node.
  template <std::invocable<Id> F>
  Tree on_activate(F action) const {
    activate_by(detail::keep([action = std::move(action)](const std::string& key) mutable {
      action(detail::tree_id<Id>(key));
    }));
    return *this;
  }
};

/// A tree of any size, which mounts only the rows in view. It calls `children(id)` when a node is
/// opened, and again when what that read changes. That gives a vector of `TreeItem`; or an optional
/// one, which is empty until they have arrived; or an `Async` one, run as the task "children". The
/// tree is 320 pixels high unless it is given a height or grows.
///
///     auto chosen = signal<std::optional<int>>();
///     ui::tree("Numbers", chosen, {{1, "1", true}}, [](int n) {
///       return std::vector<ui::TreeItem<int>>{{2 * n, concat(2 * n), true}};
///     })
template <class Id, class F>
Tree<Id> tree(Text label, Signal<std::optional<Id>> selected,
              std::type_identity_t<TreeItems<Id>> roots, F children) {
  using detail::keep;
  const auto key = [selected] { return selected().transform(detail::tree_key<Id>); };
  const auto select = [selected](const std::string& to) { selected.set(detail::tree_id<Id>(to)); };
  auto open = [children = std::move(children)](const std::string& parent) mutable {
    return detail::tree_source(children, detail::tree_id<Id>(parent));
  };
  return Tree<Id>(
      label, {memo(key), keep(select), keep([roots] { return detail::tree_children(roots()); }),
              keep(std::move(open))});
}

}  // namespace ui
}  // namespace weft
