// tests/json/hosts.test.mjs also holds it to JavaScript, and the Wasm build to this one.

#include <weft/base/parse_number.hpp>

#include <cmath>
#include <string>

#include <gtest/gtest.h>

namespace weft {
namespace {

TEST(ParseNumber, TakesJustTheIntegersThatFitASmallType) {
  for (int number = -300; number <= 300; ++number) {
    const std::string text = std::to_string(number);
    const auto if_within = [number](int min, int max) {
      return number >= min && number <= max ? std::optional(number) : std::nullopt;
    };
    EXPECT_EQ(parse_number<std::int8_t>(text), if_within(-128, 127));
    EXPECT_EQ(parse_number<std::uint8_t>(text), if_within(0, 255));
  }
}

TEST(ParseNumber, ReachesTheLimitsOf64Bits) {
  EXPECT_EQ(parse_number<std::int64_t>("-9223372036854775808"), INT64_MIN);
  EXPECT_EQ(parse_number<std::int64_t>("9223372036854775807"), INT64_MAX);
  EXPECT_EQ(parse_number<std::uint64_t>("18446744073709551615"), UINT64_MAX);
  EXPECT_FALSE(parse_number<std::int64_t>("-9223372036854775809"));
  EXPECT_FALSE(parse_number<std::int64_t>("9223372036854775808"));
  EXPECT_FALSE(parse_number<std::uint64_t>("18446744073709551616"));
}

TEST(ParseNumber, TakesASignAndLeadingZeros) {
  EXPECT_EQ(parse_number<int>("+010"), 10);
  EXPECT_EQ(parse_number<unsigned>("-0"), 0U);
  EXPECT_EQ(parse_number<int>(std::string(100, '0') + "7"), 7);
}

TEST(ParseNumber, TakesAPointOrExponentOnlyForAFraction) {
  for (const char* text : {"15.", "15.0", ".15e2", "+150E-1"}) {
    EXPECT_EQ(parse_number<double>(text), 15) << text;
    EXPECT_FALSE(parse_number<int>(text)) << text;
  }
}

TEST(ParseNumber, RefusesOverflowAndRoundsUnderflow) {
  EXPECT_FALSE(parse_number<double>("1.8e308"));
  EXPECT_FALSE(parse_number<float>("-3.5e38"));
  EXPECT_EQ(parse_number<float>("3.4028235e38"), std::numeric_limits<float>::max());
  EXPECT_EQ(parse_number<double>("1e-999"), 0);
  EXPECT_TRUE(std::signbit(parse_number<double>("-1e-999").value_or(1)));
}

TEST(ParseNumber, RefusesAnythingElse) {
  for (const char* text : {"", "-", ".", "e1", "1e", "1e+", "--1", "+-1", " 1", "1 ", "1,5",
                           "1.2.3", "1_000", "0x10", "inf", "nan", "１", "−1"}) {
    EXPECT_FALSE(parse_number<int>(text)) << text;
    EXPECT_FALSE(parse_number<double>(text)) << text;
  }
}

TEST(ParseNumber, ReadsNoFurtherThanItsView) {
  EXPECT_EQ(parse_number<double>(std::string_view("1.5e3").substr(0, 3)), 1.5);
}

}  // namespace
}  // namespace weft
