#include <gtest/gtest.h>
#include <sys/mman.h>

#include <memory>

#include "random_style.hpp"

namespace weft::layout {
namespace {

/// A tree that is edited at random. It knows each box's place only from what `placed` reports.
class EditedTree {
 public:
  explicit EditedTree(unsigned seed) : random_(seed, {0, 3, 10, 20, 33.3F, 50, 100}) {
    add_box();
    for (int count = 0; count < 12; ++count) insert(add_box());
  }

  void edit() {
    Reported& box = any_box();
    switch (random_.below(9)) {
      case 0:
      case 1: box.set_style(kept_.keep(random_.style())); break;
      case 2:
      case 3: rewrite(box); break;
      case 4: insert(add_box()); break;
      case 5: insert(box); break;
      case 6: destroy(box); break;
      case 7: viewport_ = {100.0 * (1 + random_.below(4)), 100.0 * (1 + random_.below(4))}; break;
      default: box.set_content(random_.one_in(4) ? &kept_.keep(random_.words()) : nullptr);
    }
  }

  bool one_in(std::size_t count) { return random_.one_in(count); }

  void expect_same_as_fresh() {
    lay_out(root(), viewport_, [](Box& box) {
      auto& reported = static_cast<Reported&>(box);
      reported.last_rect = box.rect();
      reported.last_padding = box.padding();
    });
    Tree fresh;
    Box* copy = copy_of(root(), fresh);
    update(copy, viewport_);
    expect_same(root(), *copy);
    EXPECT_EQ(update(&root(), viewport_), 0U);
  }

 private:
  struct Reported : Box {
    geometry::Rect last_rect;
    geometry::Edges<double> last_padding;
  };

  Reported& root() { return *boxes_.front(); }
  Reported& any_box() { return *boxes_[random_.below(boxes_.size())]; }

  Reported& add_box() {
    Reported& box = *boxes_.emplace_back(std::make_unique<Reported>());
    if (!random_.one_in(4)) box.set_style(kept_.keep(random_.style()));
    if (boxes_.size() > 3 && random_.one_in(2)) box.set_content(&kept_.keep(random_.words()));
    return box;
  }

  void rewrite(Box& box) {
    if (box.content()) box.set_content(&kept_.keep(random_.words()));
  }

  static std::vector<Box*> children_but(const Box& parent, const Box* left_out) {
    std::vector<Box*> children;
    for (Box* child : parent.children()) {
      if (child && child != left_out) children.push_back(child);
    }
    return children;
  }

  void insert(Box& box) {
    Box* parent = &any_box();
    while (parent->content() && parent->parent()) parent = parent->parent();
    for (const Box* above = parent; above; above = above->parent()) {
      if (above == &box) return;
    }
    if (&box == &root()) return;
    std::vector<Box*> children = children_but(*parent, &box);
    children.insert(children.begin() + random_.below(children.size() + 1), &box);
    parent->set_children(children);
  }

  void destroy(const Box& box) {
    if (&box == &root()) return;
    Box* parent = box.parent();
    std::erase_if(boxes_, [&](const auto& owned) { return owned.get() == &box; });
    if (parent) parent->set_children(children_but(*parent, nullptr));
  }

  static Box* copy_of(const Box& box, Tree& tree) {
    std::vector<Box*> children;
    for (const Box* child : box.children()) children.push_back(copy_of(*child, tree));
    Box* copy = tree.sharing(box.style(), children);
    copy->set_content(box.content());
    return copy;
  }

  static void expect_same(const Box& box, const Box& fresh) {
    const auto& reported = static_cast<const Reported&>(box);
    ASSERT_EQ(box.rect(), fresh.rect());
    ASSERT_EQ(reported.last_rect, fresh.rect());
    ASSERT_TRUE(reported.last_padding == fresh.padding());
    for (std::size_t index = 0; index < box.children().size(); ++index) {
      expect_same(*box.children()[index], *fresh.children()[index]);
    }
  }

  RandomStyles random_;
  Tree kept_;
  std::vector<std::unique_ptr<Reported>> boxes_;
  geometry::Size viewport_{400, 300};
};

TEST(Incremental, EqualsAFreshLayoutAndReportsEachChange) {
  for (unsigned seed = 0; seed < 120; ++seed) {
    EditedTree tree(seed);
    for (int step = 0; step < 50; ++step) {
      tree.expect_same_as_fresh();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
      do {
        tree.edit();
      } while (tree.one_in(3));
    }
  }
}

/// Rows of a label and a button, in a list of the given style.
struct RowList {
  RowList(std::size_t count, const Style& list_style) {
    for (std::size_t index = 0; index < count; ++index) {
      labels.push_back(tree.leaf({2, 20}));
      rows.push_back(tree.sharing(flex_row, {labels.back(), tree.leaf({1, 30})}));
    }
    list = tree.box(list_style, rows);
    root = tree.box({.display = Display::flex, .height = percent(100)}, {list});
    update(root);
  }

  std::size_t relabel(std::size_t index, const Words& words, geometry::Size viewport = {400, 300}) {
    labels[index]->set_content(&tree.keep(words));
    return update(root, viewport);
  }

  Tree tree;
  std::vector<Box*> labels;
  std::vector<Box*> rows;
  Box* list;
  Box* root;
};

Style scrolling(Style style) {
  style.overflow_y = Overflow::scroll;
  style.flex_basis = px(0);
  style.flex_grow = 1;
  return style;
}

TEST(Incremental, ALabelThatLeavesItsRowsSizeAloneIsLaidOutWithOnlyThatRow) {
  const Style grid{.display = Display::grid, .template_columns = {.listed = {{px(0), fr(1)}}}};
  for (const Style& style : {Style{}, flex_column, grid}) {
    for (const std::size_t count : {100, 1'000}) {
      RowList list(count, scrolling(style));
      EXPECT_EQ(list.relabel(50, {3, 20}), 2U);
      EXPECT_EQ(list.rows[50]->children()[1]->rect().x, 60);
      EXPECT_EQ(list.relabel(50, {3, 20}), 1U);
    }
  }
}

TEST(Incremental, AChangeInOneRowDoesNotEvenReadTheOthers) {
  constexpr std::size_t count = 100;
  constexpr std::size_t bytes = count * sizeof(Box);
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(pages, MAP_FAILED);
  const std::span others(static_cast<Box*>(pages), count);
  std::vector<Box*> rows;
  for (Box& other : others) rows.push_back(std::construct_at(&other));
  Tree tree;
  Box* label = tree.leaf({2, 20});
  rows.insert(rows.begin() + count / 2, tree.sharing(flex_row, {label}));
  Box* root = tree.box({}, {tree.sharing(flex_column, rows)});
  update(root);

  ASSERT_EQ(mprotect(pages, bytes, PROT_NONE), 0);
  label->set_content(&tree.keep(Words(3, 20)));
  EXPECT_EQ(update(root), 2U);

  mprotect(pages, bytes, PROT_READ | PROT_WRITE);
  std::ranges::destroy(others);
  munmap(pages, bytes);
}

TEST(Incremental, StaysCheapAfterTheWindowIsResized) {
  RowList list(100, scrolling(flex_column));
  for (const double width : {410, 90, 430, 440}) update(list.root, {width, 300});
  for (std::size_t index = 0; index < 100; ++index) {
    EXPECT_EQ(list.relabel(index, {9, 20}, {440, 300}), 2U);
  }
}

TEST(Incremental, ARowThatGrowsMovesTheRestWithoutLayingThemOut) {
  RowList list(100, scrolling({}));
  EXPECT_EQ(list.relabel(10, {30, 20}), 4U);  // the label, its button, its row and the list
  EXPECT_EQ(list.rows[11]->rect().y, 120);
  EXPECT_EQ(static_cast<Words*>(list.labels[11]->content())->measurements, 2);
}

TEST(Incremental, MovingAnAbsoluteBoxLeavesItsParentAlone) {
  Tree tree;
  Box* moving = tree.leaf({1, 20}, {.position = Position::absolute});
  Box* root = tree.box(flex_column, {tree.leaf({1, 20}), moving});
  update(root);
  moving->set_style(tree.keep({.position = Position::absolute, .inset = {.left = px(70)}}));
  EXPECT_EQ(update(root), 1U);
  EXPECT_EQ(moving->rect(), (geometry::Rect{70, 0, 20, 10}));
}

TEST(Incremental, ReportsChildrenBeforeTheirParents) {
  Tree tree;
  Box* leaf = tree.leaf({1, 20});
  Box* middle = tree.box({}, {leaf});
  Box* root = tree.box({}, {middle});
  std::vector<Box*> order;
  lay_out(*root, {400, 300}, [&](Box& box) { order.push_back(&box); });
  EXPECT_EQ(order, (std::vector{leaf, middle, root}));
}

TEST(Incremental, FinishesTheWorkOfAPassThatFailed) {
  struct Failing final : Content {
    double min_content_width() override { return 20; }
    double max_content_width() override { return 20; }
    Extent extent_at(double) override { return std::exchange(fails, false) ? throw 1 : Extent{50}; }
    bool fails = true;
  } failing;
  RowList list(3, scrolling({}));
  list.labels[0]->set_content(&failing);
  list.labels[1]->set_content(&list.tree.keep(Words(30, 20)));
  EXPECT_ANY_THROW(update(list.root));
  update(list.root);
  EXPECT_EQ(list.rows[2]->rect().y, 70);
}

}  // namespace
}  // namespace weft::layout
