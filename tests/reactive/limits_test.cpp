#include "limits.hpp"

#include "support.hpp"

namespace weft::testing {
namespace {

using Limits = Graph;

TEST_F(Limits, AChainOfAHundredThousandMemosUpdates) { EXPECT_EQ(limits::chain(100'000), 100'000); }

TEST_F(Limits, DisposalIsAsDeepAndAsWideAsNeeded) {
  EXPECT_EQ(limits::deep_disposal(100'000), 100'000);
  EXPECT_EQ(limits::wide_disposal(100'000), 100'000);
}

TEST_F(Limits, AThousandLevelsNestAndOneMoreIsTooDeep) {
  for (const auto nest : {limits::nested_memos, limits::nested_effects}) {
    EXPECT_EQ(error_of([=] { nest(1001); }), "too-deep");
    EXPECT_EQ(nest(1000), 1000);
  }
}

}  // namespace
}  // namespace weft::testing
