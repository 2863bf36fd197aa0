#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <tuple>

#include <gtest/gtest.h>

#include <weft/services/route.hpp>

namespace weft {
namespace {

Location at(std::string_view address) { return Location().resolve(address).value(); }

TEST(Location, ResolvesAsABrowserDoes) {
  const Location here = at("/a/b?q=1#top");
  const std::pair<const char*, const char*> cases[] = {
      {"#end", "/a/b?q=1#end"},
      {"?r=2", "/a/b?r=2"},
      {"/c", "/c"},
      {"/é x", "/%C3%A9%20x"},
      {"/a/./b/../c", "/a/c"},
      {"/../../x", "/x"},
      {"/a/%2E%2e", "/"},
      {"/a/b/..", "/a/"},
      {"/.//host", "/host"},
      {"/\\host", "/%5Chost"},
      {"/a?x=/../#/..", "/a?x=/../#/.."},
  };
  for (const auto& [address, whole] : cases)
    EXPECT_EQ(here.resolve(address).value().address(), whole);
}

TEST(Location, NeverLeadsOutOfTheApp) {
  for (const char* address : {"", "a", "//host", "https://host/", "javascript:1", " /a"}) {
    EXPECT_EQ(Location().resolve(address), std::nullopt) << address;
  }
}

TEST(Location, DecodesTheFirstParameterOfAName) {
  const Location here = at("/?a=1+%2B+1&b&a=2&c%20d=%zz");
  EXPECT_EQ(here.parameter("a"), "1 + 1");
  EXPECT_EQ(here.parameter("b"), "");
  EXPECT_EQ(here.parameter("c d"), "%zz");
  EXPECT_EQ(here.parameter("e"), std::nullopt);
}

TEST(Route, MatchesOnlyParametersOfItsTypes) {
  constexpr Route<std::uint8_t, std::string> reply("/posts/{id}/by/{name}");
  EXPECT_EQ(reply.match(at("/posts/7/by/Zo%C3%AB/?q#h")), std::tuple(7, "Zoë"));
  for (const char* address :
       {"/", "/posts/7/by", "/posts/7/by/", "/posts/7/by/a/b", "/posts/x/by/a", "/posts/256/by/a",
        "/Posts/7/by/a", "/posts/7/by/%FF"}) {
    EXPECT_EQ(reply.match(at(address)), std::nullopt) << address;
  }
}

TEST(Route, CanTakeTheRestOfAPath) {
  constexpr Route<std::string> file("/files/{path...}");
  EXPECT_EQ(file("a b/c?"), "/files/a%20b/c%3F");
  EXPECT_EQ(file.match(at("/files/a%20b/c%3F")), std::tuple("a b/c?"));
  EXPECT_EQ(file.match(at("/files/")), std::nullopt);
}

TEST(Route, CanLiveInTheFragment) {
  constexpr Route<> home("#/");
  constexpr Route<int> page("#/page/{n}");
  EXPECT_EQ(home(), "#/");
  EXPECT_TRUE(home.match(at("/anywhere")));
  EXPECT_EQ(page.match(at("/anywhere" + page(-3))), std::tuple(-3));
  EXPECT_FALSE(home.match(at("/#/page/1")));
  EXPECT_FALSE(page.match(at("/page/1")));
}

TEST(Route, ReadsBackAnyTextThatItWrote) {
  constexpr Route<std::string, std::string> pair("/café/{a}/{b}");
  constexpr std::string_view pieces[] = {"/", "?", "#",  "%", "%2F", "+",
                                         " ", "é", "\\", "a", "\n",  "a."};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  const auto text = [&] {
    std::string made;
    for (auto count = 1 + random() % 4; count > 0; --count)
      made += pieces[random() % std::size(pieces)];
    return made;
  };
  for (int round = 0; round < 500; ++round) {
    const std::tuple values{text(), text()};
    EXPECT_EQ(pair.match(at(std::apply(pair, values))), values);
  }
}

}  // namespace
}  // namespace weft
