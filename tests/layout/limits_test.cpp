#include <gtest/gtest.h>

#include <weft/base/error.hpp>

#include "random_style.hpp"

namespace weft::layout {
namespace {

/// A tree of `depth` levels, whose containers take their styles in turn.
Box* nest(Tree& tree, Box* innermost, int depth, const std::vector<Style>& styles) {
  for (int level = 1; level < depth; ++level) {
    innermost = tree.box(styles[level % styles.size()], {innermost});
  }
  return innermost;
}

TEST(Limits, DeepNestingNeitherOverflowsTheStackNorMultipliesTheWork) {
  const Style grid{.display = Display::grid, .justify_items = Alignment::start};
  const Style baselines{.display = Display::flex, .align_items = Alignment::baseline};
  Style wrapping = flex_column;
  wrapping.flex_wrap = FlexWrap::wrap;
  for (const std::vector<Style>& styles : std::vector<std::vector<Style>>{
           {{}}, {flex_row, flex_column}, {grid}, {wrapping}, {grid, baselines, wrapping, {}}}) {
    Tree tree;
    Box* leaf = tree.leaf({2, 20});
    Box* root = nest(tree, leaf, max_depth, styles);
    EXPECT_EQ(update(root), std::size_t{max_depth});
    EXPECT_EQ(root->rect(), (geometry::Rect{0, 0, 400, 10}));
    EXPECT_LT(static_cast<Words*>(leaf->content())->measurements, 12);
  }
}

TEST(Limits, ATreeThatIsTooDeepIsRefusedUntilItIsCutShort) {
  Tree tree;
  Box* root = nest(tree, tree.leaf({1, 20}), max_depth + 1, {flex_row});
  try {
    update(root);
    ADD_FAILURE() << "it was laid out";
  } catch (const Error& error) {
    EXPECT_EQ(error.name(), "layout-too-deep");
  }
  root->children()[0]->set_children(std::vector{tree.leaf({1, 20})});
  update(root);
  EXPECT_EQ(root->rect().height, 10);
}

TEST(Limits, AnyNumbersGiveFiniteBoxes) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  for (unsigned seed = 0; seed < 500; ++seed) {
    RandomStyles random(seed, {NAN, infinity, -infinity, 1e38F, 1e-38F, -20, 0, 10});
    Tree tree;
    std::vector<Box*> boxes(8);
    for (Box*& box : boxes) box = tree.leaf(random.words(), random.style());
    boxes.push_back(tree.box(random.style(), {boxes.begin(), boxes.begin() + 3}));
    boxes.push_back(tree.box(random.style(), {boxes.begin() + 3, boxes.begin() + 6}));
    boxes.push_back(tree.box(random.style(), {boxes.begin() + 6, boxes.end()}));
    update(boxes.back(), {random.one_in(4) ? unknown : 400, random.one_in(4) ? unlimited : -1});
    for (const Box* box : boxes) {
      const auto [x, y, width, height] = box->rect();
      ASSERT_TRUE(std::isfinite(x + y + width + height) && width >= 0 && height >= 0)
          << "seed " << seed << ": " << testing::PrintToString(box->rect());
    }
  }
}

TEST(Limits, GridLinesAndSpansAreClamped) {
  constexpr int huge = std::numeric_limits<int>::max();
  Tree tree;
  Box* far = tree.box({.row_start = {.line = huge}, .row_end = {.span = huge}});
  Box* before = tree.box({.row_start = {.span = huge}, .row_end = {.line = -huge - 1}});
  update(tree.box({.display = Display::grid, .auto_rows = {{px(1), px(1)}}}, {far, before}));
  EXPECT_EQ(before->rect(), (geometry::Rect{0, 0, 400, max_grid_line}));
  EXPECT_EQ(far->rect(), (geometry::Rect{0, 3 * max_grid_line - 2, 400, max_grid_line}));
}

TEST(Limits, AGridHasAsManyRowsAsItsItemsNeed) {
  for (const GridFlow flow : {GridFlow::row, GridFlow::row_dense}) {
    Tree tree;
    std::vector<Box*> items(max_grid_line + 5);
    for (Box*& item : items) item = tree.leaf({1, 20});
    update(tree.box({.display = Display::grid, .auto_flow = flow}, items));
    EXPECT_EQ(items.back()->rect().bottom(), 10 * (max_grid_line + 5));
  }
}

}  // namespace
}  // namespace weft::layout
