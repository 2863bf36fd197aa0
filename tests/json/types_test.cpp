// What each kind of type looks like as JSON.

#include <weft/services/json.hpp>

#include <cmath>
#include <deque>
#include <limits>
#include <set>
#include <tuple>
#include <unordered_map>

#include <gtest/gtest.h>

#include "record.hpp"

namespace weft::test {
namespace {

template <class T>
testing::AssertionResult both_ways(const T& value, std::string_view json) {
  if (to_json(value) != json) return testing::AssertionFailure() << "wrote " << to_json(value);
  const Result<T> read = from_json<T>(json);
  if (!read) return testing::AssertionFailure() << read.error().detail;
  if (*read != value) return testing::AssertionFailure() << "read " << to_json(*read);
  return testing::AssertionSuccess();
}

TEST(JsonTypes, IntegersKeepAll64Bits) {
  EXPECT_TRUE(both_ways(std::numeric_limits<std::int64_t>::min(), "-9223372036854775808"));
  EXPECT_TRUE(both_ways(std::numeric_limits<std::int64_t>::max(), "9223372036854775807"));
  EXPECT_TRUE(both_ways(std::numeric_limits<std::uint64_t>::max(), "18446744073709551615"));
  EXPECT_TRUE(both_ways(std::int8_t{-128}, "-128"));
  EXPECT_TRUE(both_ways('A', "65"));
}

TEST(JsonTypes, FractionsAreTheShortestThatReadBack) {
  EXPECT_TRUE(both_ways(0.1 + 0.2, "0.30000000000000004"));
  EXPECT_TRUE(both_ways(0.1F, "0.1"));
  EXPECT_TRUE(both_ways(5e-324, "5e-324"));
  EXPECT_TRUE(both_ways(std::numeric_limits<float>::max(), "3.4028235e+38"));
  // By way of a double, 7.038531e-26 gives the next float up.
  EXPECT_TRUE(both_ways(7.038531e-26F, "7.0385307e-26"));
}

TEST(JsonTypes, NumbersThatJsonLacksSurvive) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  EXPECT_TRUE(both_ways(std::vector{infinity, -infinity}, "[1e999,-1e999]"));
  EXPECT_TRUE(both_ways(static_cast<float>(infinity), "1e999"));
  EXPECT_EQ(to_json(std::nan("")), "null");
  EXPECT_TRUE(std::isnan(from_json<double>("null").value()));
  EXPECT_TRUE(std::signbit(from_json<double>(to_json(-0.0)).value()));
}

TEST(JsonTypes, StringsHoldAnyBytes) {
  using namespace std::string_literals;
  EXPECT_TRUE(both_ways("é😀/\x7F"s, "\"é😀/\x7F\""));
  EXPECT_TRUE(both_ways("\"\\\b\f\n\r\t\0\x1F"s, R"("\"\\\b\f\n\r\t\u0000\u001f")"));
  EXPECT_TRUE(both_ways("\xFF.\xC3.\xED\xA0\x80"s, R"("\udcff.\udcc3.\udced\udca0\udc80")"));
  EXPECT_EQ(from_json<std::string>(R"("\u00E9\ud83d\uDE00\/")"), "é😀/");
  EXPECT_EQ(from_json<std::string>(R"("\ud83d\u0041 \ude00 \ud83d")"), "\uFFFDA \uFFFD \uFFFD");
  EXPECT_EQ(to_json(std::tuple("a", std::string_view("b"))), R"(["a","b"])");
}

TEST(JsonTypes, Containers) {
  EXPECT_TRUE(both_ways(std::vector{true, false}, "[true,false]"));
  EXPECT_TRUE(both_ways(std::deque<std::optional<int>>{1, {}}, "[1,null]"));
  EXPECT_TRUE(both_ways(std::set{2, 1}, "[1,2]"));
  EXPECT_TRUE(both_ways(std::array{1, 2}, "[1,2]"));
  EXPECT_TRUE(both_ways(std::tuple<int, std::string, bool>(1, "a", true), R"([1,"a",true])"));
  EXPECT_TRUE(both_ways(std::unordered_map<std::string, int>{{"a\"", 1}}, R"({"a\"":1})"));
  EXPECT_TRUE(both_ways(std::map<int, bool>{{1, true}}, "[[1,true]]"));
  EXPECT_TRUE(both_ways(std::vector<std::vector<int>>{{}, {}}, "[[],[]]"));
}

TEST(JsonTypes, EnumsAreNumbersUnlessTheyHaveNames) {
  enum class Level : std::int8_t { low = -1 };
  EXPECT_TRUE(both_ways(Level::low, "-1"));
  EXPECT_TRUE(both_ways(Colour::green, R"("green")"));
}

struct Empty {
  bool operator==(const Empty&) const = default;
};

template <class T>
struct Boxed {
  T only;
  bool operator==(const Boxed&) const = default;
};

struct Renamed {
  int user_id = 0;
  bool is_class = false;

  static constexpr std::array json_names{"userId", "class"};
  bool operator==(const Renamed&) const = default;
};

TEST(JsonTypes, StructsUseTheirMembersNames) {
  struct Local {
    int größe, x_1;  // NOLINT(readability-identifier-naming)
    bool operator==(const Local&) const = default;
  };
  EXPECT_TRUE(both_ways(Local{1, 2}, R"({"größe":1,"x_1":2})"));
  EXPECT_TRUE(both_ways(Boxed<Boxed<Empty>>(), R"({"only":{"only":{}}})"));
  EXPECT_TRUE(both_ways(Boxed<std::optional<int>>{3}, R"({"only":3})"));
  EXPECT_TRUE(both_ways(Renamed{7, true}, R"({"userId":7,"class":true})"));
}

TEST(JsonTypes, AStructMayHave32Members) {
  struct Wide {
    int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z;
    int a2, b2, c2, d2, e2, last;
  };
  const std::string json = to_json(from_json<Wide>(R"({"last":2,"a":1})").value());
  EXPECT_TRUE(json.starts_with(R"({"a":1,"b":0,)") && json.ends_with(R"("e2":0,"last":2})"))
      << json;
}

class Even {
 public:
  int json_value() const { return half_ * 2; }

  static Result<Even> from_json_value(int number) {
    if (number % 2 != 0) return std::unexpected(Failure{.detail = "it is odd"});
    Even even;
    even.half_ = number / 2;
    return even;
  }

  bool operator==(const Even&) const = default;

 private:
  int half_ = 0;
};

TEST(JsonTypes, AClassConvertsItselfAndMayRefuse) {
  EXPECT_TRUE(both_ways(Even::from_json_value(4).value(), "4"));
  EXPECT_EQ(from_json<Boxed<Even>>(R"({"only":3})").error(),
            (Failure{Failure::Kind::invalid_data, "only: it is odd"}));
}

namespace first {
struct Item {
  std::string title;
  std::vector<int> dropped;
};
}  // namespace first

namespace second {
struct Item {
  int priority = 3;
  std::string title;
  std::vector<std::string> tags = {"new"};
};
}  // namespace second

TEST(JsonTypes, StoredDataSurvivesAStructsGrowth) {
  const std::string old = to_json(std::vector<first::Item>{{"Milk", {1, 2}}});
  const std::string grown = to_json(from_json<std::vector<second::Item>>(old).value());
  EXPECT_EQ(grown, R"([{"priority":3,"title":"Milk","tags":["new"]}])");
  EXPECT_EQ(from_json<std::vector<first::Item>>(grown).value().at(0).title, "Milk");
}

TEST(JsonTypes, AStoredContainerReplacesTheDefaultOne) {
  EXPECT_TRUE(from_json<second::Item>(R"({"tags":[]})").value().tags.empty());
}

TEST(JsonTypes, OfTwoEqualKeysTheLaterWins) {
  EXPECT_EQ(from_json<Boxed<int>>(R"({"only":1,"only":2})").value().only, 2);
}

}  // namespace
}  // namespace weft::test
