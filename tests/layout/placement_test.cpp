// What the conformance cases leave out: blocks, containing blocks, scroll bars and leaves.

#include <gtest/gtest.h>

#include "tree.hpp"

namespace weft::layout {
namespace {

using geometry::Rect;

constexpr geometry::Edges<Length> above_and_below(float top, float bottom) {
  return {px(top), px(0), px(bottom), px(0)};
}

TEST(Root, PercentagesReferToTheViewport) {
  Tree tree;
  Box* growing = tree.box({.flex_grow = 1});
  Style page = flex_column;
  page.min_height = percent(100);
  update(tree.box(page, {tree.leaf({1, 20}), growing}));
  EXPECT_EQ(growing->rect(), (Rect{0, 10, 400, 290}));
}

TEST(Root, AnInfiniteViewportFitsIt) {
  Tree tree;
  Box* root = tree.box({.height = percent(100)}, {tree.leaf({3, 20})});
  update(root, {unlimited, unlimited});
  EXPECT_EQ(root->rect(), (Rect{0, 0, 60, 10}));
}

TEST(Block, AdjoiningMarginsCollapse) {
  Tree tree;
  Box* first = tree.leaf({1, 20}, {.margin = above_and_below(15, 20)});
  Box* empty = tree.box({.margin = above_and_below(30, -4)});
  Box* last = tree.leaf({1, 20}, {.margin = above_and_below(5, 7)});
  Box* parent = tree.box({.margin = above_and_below(10, 0)}, {first, empty, last});
  Box* scroller = tree.box({.overflow_y = Overflow::hidden}, {parent});
  update(scroller);
  EXPECT_EQ(parent->rect(), (Rect{0, 15, 400, 46}));
  EXPECT_EQ(first->rect().y, 0);
  EXPECT_EQ(last->rect().y, 36);
  EXPECT_EQ(scroller->rect(), (Rect{0, 0, 400, 68}));
}

TEST(Block, AutomaticMarginsCentreAChild) {
  Tree tree;
  Box* child = tree.leaf({1, 20}, {.max_width = px(100), .margin = {}});
  update(tree.box({}, {child}));
  EXPECT_EQ(child->rect(), (Rect{150, 0, 100, 10}));
}

TEST(Block, AScrollBarIsOnTheSideWhereLinesEnd) {
  for (const bool right_to_left : {false, true}) {
    Tree tree;
    Box* child = tree.leaf({1, 20});
    update(tree.box(
        {.right_to_left = right_to_left, .overflow_y = Overflow::scroll, .scrollbar_width = 15},
        {child}));
    EXPECT_EQ(child->rect(), (Rect{right_to_left ? 15.0 : 0, 0, 385, 10}));
  }
}

TEST(OutOfFlow, UsesItsContainingBlockOrElseItsStaticPosition) {
  const geometry::Edges<Length> corner{.right = px(0), .bottom = px(0)};
  Tree tree;
  Box* absolute = tree.leaf({1, 20}, {.position = Position::absolute, .inset = corner});
  Box* fixed = tree.leaf({1, 20}, {.position = Position::fixed, .inset = corner});
  Box* resting = tree.leaf({1, 20}, {.position = Position::absolute});
  Box* parent = tree.box({.width = px(50)}, {tree.leaf({1, 20}), absolute, fixed, resting});
  Box* above = tree.leaf({1, 20});
  Box* root = tree.box(
      {.position = Position::relative, .width = px(200), .height = px(100), .border = {5, 5, 5, 5}},
      {above, parent});
  update(root);
  EXPECT_EQ(absolute->rect(), (Rect{180, 80, 20, 10}));
  EXPECT_EQ(fixed->rect(), (Rect{375, 275, 20, 10}));
  EXPECT_EQ(resting->rect(), (Rect{0, 10, 20, 10}));

  above->set_content(&tree.keep(Words(11, 20)));
  update(root, {500, 300});
  EXPECT_EQ(absolute->rect(), (Rect{180, 70, 20, 10}));
  EXPECT_EQ(fixed->rect(), (Rect{475, 265, 20, 10}));
}

TEST(Leaf, ABlockStretchesOnlyTextAndAGridAllButImages) {
  for (const Display display : {Display::block, Display::grid}) {
    Tree tree;
    Box* text = tree.leaf({1, 60});
    Box* control = tree.leaf({1, 60, Content::Kind::control});
    Box* image = tree.leaf({1, 60, Content::Kind::image, 6});
    update(tree.box({.display = display}, {text, control, image}));
    EXPECT_EQ(text->rect().width, 400);
    EXPECT_EQ(control->rect().width, display == Display::grid ? 400 : 60);
    EXPECT_EQ(image->rect(), (Rect{0, 20, 60, 10}));
  }
}

TEST(Leaf, AnImageKeepsItsRatio) {
  const auto size_with = [](const Style& style) {
    Tree tree;
    Box* image = tree.leaf({1, 60, Content::Kind::image, 6}, style);
    update(image);
    return image->rect();
  };
  EXPECT_EQ(size_with({.width = px(120)}), (Rect{0, 0, 120, 20}));
  EXPECT_EQ(size_with({.height = px(5)}), (Rect{0, 0, 30, 5}));
  EXPECT_EQ(size_with({.max_width = px(30)}), (Rect{0, 0, 30, 5}));
  EXPECT_EQ(size_with({.min_height = px(20)}), (Rect{0, 0, 120, 20}));
  EXPECT_EQ(size_with({.border_box = true, .width = px(34), .border = {2, 2, 2, 2}}),
            (Rect{0, 0, 34, 9}));
}

TEST(Leaf, TextFitsOnOneLineInABoxThatWasSizedForIt) {
  for (int step = 1; step < 200; ++step) {
    const Length padding = px(0.37F * static_cast<float>(step) / 3);
    Tree tree;
    Box* text = tree.leaf({3, 7.1 + step / 7.0}, {.padding = {.right = padding, .left = padding}});
    update(tree.box(flex_row, {tree.box({.padding = {.left = padding}}, {text})}));
    EXPECT_EQ(text->rect().height, 10) << step;
  }
}

TEST(Flex, ItemsThatShareALineLeaveNoSeam) {
  Tree tree;
  std::vector<Box*> items(7);
  for (Box*& item : items) item = tree.box({.flex_grow = 1});
  update(tree.box(flex_row, items));
  double edge = 0;
  for (const Box* item : items) {
    EXPECT_EQ(item->rect().x, edge);
    edge = item->rect().right();
  }
  EXPECT_EQ(edge, 400);
}

}  // namespace
}  // namespace weft::layout
