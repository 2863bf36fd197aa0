#include <weft/widgets/tree.hpp>

#include <algorithm>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/scroll_area.hpp>
#include <weft/widgets/text.hpp>

#include "active_item.hpp"
#include "row_window.hpp"
#include "tree_rows.hpp"

namespace weft::detail {
namespace {

constexpr int tree_row_height = 30;
constexpr int tree_indent = 16;

constexpr auto tree_row_style = constant_style(
    [] { return Style().gap(6).radius(6).unselectable().cursor(Cursor::arrow).no_wrap(); });

constexpr auto tree_twisty_style = constant_style([] {
  return Style()
      .shrink(0)
      .align_self(Align::stretch)
      .justify(Justify::end)
      .width(22)
      .font_size(13)
      .color(ui::theme::muted);
});

constexpr auto tree_note_style =
    constant_style([] { return Style().ellipsis().shrink(1000).font_size(em(0.87)); });

/// What follows the children of an open node.
struct TreeBranch {
  Scope scope;
  Readable<SharedListing> listing;
};

Readable<SharedListing> tree_listing(TreeSource source) {
  return memo([source] { return std::make_shared<const TreeListing>(source()); });
}

}  // namespace

class TreeState {
 public:
  explicit TreeState(const TreeData& data) : data_(data) {}

  Box view(Text label) {
    window_ =
        &RowWindow::make(Prop<std::size_t>([this] { return rows_().size(); }), tree_row_height);
    selected_row_ = memo([this] {
      return data_.selected().and_then([&](const auto& key) { return rows_().row_of(key); });
    });
    effect([this, roots = tree_listing(data_.roots)] { arrange(roots()); });
    reveal_each_selection();

    const auto active_id = memo([this] {
      return window_->mounted().contains(cursor()) ? std::optional(id_of(cursor())) : std::nullopt;
    });
    const Box content = window_->content(keep([this](std::size_t row) { return item(row); }));
    const Box area = ui::scroll_area(label, content).role("tree");
    area.on_key_down([this](const KeyEvent& key) { press(key); }, {.self = true});
    return window_->framed(with_active_item(area, active_id, ringed_));
  }

  Signal<TreeExpansion> expansion = signal(tree_expansion(signal<std::vector<std::string>>()));
  std::optional<TreeAction> on_activate;

 private:
  /// The row that the keyboard is on.
  std::size_t cursor() const { return selected_row_().value_or(0); }
  std::string id_of(std::size_t row) const { return concat(id_, "-", row); }

  /// It reads from the roots down, so the app is never asked about a node that it has removed.
  void arrange(const SharedListing& roots) {
    const std::vector<std::string>& open = expansion().keys();
    std::unordered_map<std::string, TreeBranch> reached;
    TreeRows rows(roots, TreeKeys(open.begin(), open.end()), [&](const std::string& key) {
      auto known = branches_.extract(key);
      const auto entry = reached.emplace(key, known ? std::move(known.mapped()) : branch_for(key));
      return entry.first->second.listing();
    });
    branches_ = std::move(reached);
    rows_.set(std::move(rows));
  }

  TreeBranch branch_for(const std::string& key) const {
    Scope scope = home_.run([] { return Scope(); });
    const auto listing = scope.run([&] { return tree_listing(data_.open(key)); });
    return {std::move(scope), listing};
  }

  /// Rows that open above the selection move it, and that alone is no reason to scroll.
  void reveal_each_selection() {
    const auto shown = memo([this] { return selected_row_() ? data_.selected() : std::nullopt; });
    effect([this, shown] {
      if (shown()) untrack([&] { window_->reveal({cursor()}); });
    });
  }

  void select(std::size_t row) {
    data_.select(rows_().node_at(row).id);
    window_->reveal({row});
  }

  void expand(std::span<const TreeNode> nodes) {
    std::vector<std::string> keys = expansion().keys();
    const TreeKeys open(keys.begin(), keys.end());
    for (const TreeNode& node : nodes) {
      if (node.branch && !open.contains(node.id)) keys.push_back(node.id);
    }
    expansion().set(keys);
  }

  void toggle(std::size_t row) {
    const TreeRow item = rows_()[row];
    if (!item.open) return expand({&item.node, 1});
    std::optional<std::size_t> above = selected_row_();
    while (above > row) above = rows_()[*above].parent;
    if (above == row) data_.select(item.node.id);
    std::vector<std::string> keys = expansion().keys();
    std::erase(keys, item.node.id);
    expansion().set(keys);
  }

  void activate(std::size_t row) {
    select(row);
    on_activate ? (*on_activate)(rows_().node_at(row).id) : toggle(row);
  }

  void press(const KeyEvent& key) {
    const std::size_t count = rows_().size();
    if (count == 0 || key.alt || key.meta) return;
    const ui::Items items{.count = count, .current = cursor(), .wrap = false};
    const auto label = [&](std::size_t row) { return rows_().node_at(row).label; };
    auto row = ui::item_for_key(key, ui::Orientation::vertical, items, [](auto) { return true; });
    if (!row && key.key != "*") row = typeahead_.find(key, items, label);
    if (row) return select(*row);
    if (key.ctrl || !act_on(key.key, cursor())) return;
    key.prevent_default();
    key.stop_propagation();
  }

  /// Whether the key is one of the tree's.
  bool act_on(std::string_view key, std::size_t row) {
    const TreeRow item = rows_()[row];
    const std::size_t last = rows_().size() - 1;
    if (key == "ArrowRight") {
      const bool has_child = row < last && rows_()[row + 1].parent == row;
      item.open ? select(has_child ? row + 1 : row) : toggle(row);
    } else if (key == "ArrowLeft") {
      item.open ? toggle(row) : select(item.parent.value_or(row));
    } else if (key == "PageDown") {
      select(std::min(row + window_->page(), last));
    } else if (key == "PageUp") {
      select(row - std::min(row, window_->page()));
    } else if (key == "Enter") {
      activate(row);
    } else if (key == " ") {
      select(row);
    } else if (key == "*") {
      expand(rows_().siblings_at(row));
    } else {
      return false;
    }
    return true;
  }

  static View icon_of(ui::Icon shape) {
    return shape.path ? ui::icon(shape).color(ui::theme::muted) : View();
  }

  Box twisty(std::size_t row, Readable<TreeRow> item) {
    const auto shape = [item] {
      if (!item().node.branch) return ui::Icon();
      return item().open ? ui::icons::chevron_down : ui::icons::chevron_right;
    };
    const auto click = [this, row, item](const Event& event) {
      if (!item().node.branch) return;
      event.stop_propagation();
      toggle(row);
    };
    return ui::row(match(shape, icon_of))
        .style(tree_twisty_style)
        .on_click(click)
        .on_double_click([] {}, {.stop = true});
  }

  static Box note(Readable<TreeRow> item) {
    const auto words = [item]() -> std::string_view {
      if (item().loading) return "Loading…";
      return item().failure.empty() ? item().node.note : item().failure;
    };
    return ui::text(words).style(tree_note_style).style([item] {
      return Style().color(item().failure.empty() ? ui::theme::muted : ui::theme::danger);
    });
  }

  Box item(std::size_t row) {
    const Readable<TreeRow> item = memo([this, row] { return rows_()[row]; });
    const auto label = [item]() -> const std::string& { return item().node.label; };
    const auto selected = [this, row] { return selected_row_() == row; };
    const auto expanded = [item] {
      return item().node.branch ? std::optional(item().open) : std::nullopt;
    };
    const std::string note_id = id_of(row) + "-note";
    return ui::row({twisty(row, item), match([item] { return item().node.icon; }, icon_of),
                    ui::text(label).ellipsis().grow(), note(item).id(note_id)})
        .id(id_of(row))
        .role("treeitem")
        .label(label)
        .aria("aria-describedby", note_id)
        .aria("aria-level", [item] { return item().level; })
        .aria("aria-posinset", [item] { return item().place + 1; })
        .aria("aria-setsize", [item] { return item().siblings; })
        .aria("aria-expanded", expanded)
        .aria("aria-selected", selected)
        .aria("aria-busy", [item] { return ui::true_or_absent(item().loading); })
        .on_click([this, row] { select(row); })
        .on_double_click([this, row] { activate(row); })
        .style(tree_row_style)
        .style([this, row, item, selected] {
          return window_->place_of(row)
              .padding(0, 12, 0, (item().level - 1) * tree_indent)
              .with(selectable_row_style(selected()))
              .with(active_item_style(ringed_() && cursor() == row));
        });
  }

  TreeData data_;
  std::string id_ = ui::unique_id();
  Scope home_;  ///< of the branches, which outlast each run of `arrange`
  std::unordered_map<std::string, TreeBranch> branches_;
  Signal<TreeRows> rows_ = signal(TreeRows());
  Readable<std::optional<std::size_t>> selected_row_;
  Signal<bool> ringed_ = signal(false);
  RowWindow* window_ = nullptr;
  ui::Typeahead typeahead_;
};

TreeBox::TreeBox(Text label, const TreeData& data) : TreeBox(label, keep(TreeState(data))) {}

TreeBox::TreeBox(Text label, TreeState& state) : Box(state.view(label)), state_(&state) {}

void TreeBox::expand_by(TreeExpansion expansion) const { state_->expansion.set(expansion); }

void TreeBox::activate_by(TreeAction action) const { state_->on_activate = action; }

}  // namespace weft::detail
