#include <gtest/gtest.h>

#include <algorithm>
#include <climits>

#include <weft/render/damage.hpp>

#include "scene.hpp"

namespace weft::render::testing {
namespace {

std::vector<PixelRect> damage_of(std::initializer_list<PixelRect> rects) {
  Damage damage;
  for (const PixelRect& rect : rects) damage.add(rect);
  return {damage.rects().begin(), damage.rects().end()};
}

TEST(Damage, CoversAllThatWasAddedWithAFewDisjointRectangles) {
  Dice dice(1);
  Damage damage;
  for (int round = 0; round < 100; ++round) {
    damage.clear();
    ASSERT_TRUE(damage.empty());
    std::vector<PixelRect> added(round == 0 ? 1200 : dice.whole(1, 40));
    for (PixelRect& rect : added) {
      rect = {dice.whole(-50, 1900), dice.whole(-50, 1000), dice.whole(1, 150), dice.whole(1, 60)};
      damage.add(rect);
      for (const PixelRect& one : damage.rects()) {
        ASSERT_EQ(std::ranges::count_if(damage.rects(),
                                        [&](PixelRect other) { return other.touches(one); }),
                  1);
      }
    }
    for (const PixelRect& rect : added) {
      ASSERT_TRUE(
          std::ranges::any_of(damage.rects(), [&](PixelRect one) { return (one & rect) == rect; }));
    }
  }
}

TEST(Damage, JoinsNeighboursAndKeepsDistantOnesApart) {
  EXPECT_EQ(damage_of({{0, 0, 100, 20}, {900, 700, 10, 10}, {0, 22, 100, 20}}),
            (std::vector<PixelRect>{{900, 700, 10, 10}, {0, 0, 100, 42}}));
}

TEST(Damage, IgnoresWhatIsEmptyOrOutOfReach) {
  EXPECT_TRUE(damage_of({{5, 5, 0, 9}, {5, 5, 9, -1}, {INT_MAX, 0, INT_MAX, 9}}).empty());
  EXPECT_EQ(damage_of({{1, 0, INT_MAX, 9}}),
            (std::vector<PixelRect>{{1, 0, max_coordinate - 1, 9}}));
}

}  // namespace
}  // namespace weft::render::testing
