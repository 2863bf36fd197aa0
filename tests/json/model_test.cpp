// Holds the reader and the writer to nlohmann-json.

#include <weft/services/json.hpp>

#include <bit>
#include <cmath>
#include <random>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "record.hpp"

namespace weft::test {
namespace {

using Json = nlohmann::json;

class JsonModel : public testing::Test {
 protected:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  std::string text() {
    static constexpr std::string_view pieces[] = {
        "a", " ", "\"", "\\", "/", "\n", {"\0", 1}, "\x1F", "\x7F", "é", "\u2028", "\uFFFF", "😀"};
    std::string made;
    while (below(5) != 0) made += pieces[below(std::size(pieces))];
    return made;
  }

  std::uint64_t bits() {
    const std::uint64_t all = random_();
    return all >> below(64);
  }

  template <class Real, class Bits>
  Real finite() {
    const auto number = std::bit_cast<Real>(static_cast<Bits>(random_()));
    return std::isfinite(number) ? number : 0;
  }

  Record record(int depth = 0) {  // NOLINT(misc-no-recursion)
    Record made{.text = text(),
                .flag = below(2) == 0,
                .whole = static_cast<std::int64_t>(below(2) == 0 ? bits() : ~bits()),
                .natural = bits(),
                .real = finite<double, std::uint64_t>(),
                .single = finite<float, std::uint32_t>(),
                .colour = static_cast<Colour>(below(2)),
                .pair = {static_cast<std::uint8_t>(bits()), below(2) == 0}};
    if (below(2) == 0) made.maybe = static_cast<std::int16_t>(bits());
    while (below(2) == 0) made.table[text()] = text();
    while (depth < 3 && below(3) == 0) made.children.push_back(record(depth + 1));
    return made;
  }

  std::string damaged(std::string json) {
    constexpr std::string_view bytes = "{}[],:\"\\ \t\n0123456789-+.eEutn\x01\x80\xC3\xFF";
    for (std::size_t edits = 1 + below(2); edits > 0; --edits) {
      const std::size_t at = below(json.size());
      const std::size_t removed = below(2);
      const std::size_t added = below(2);
      json.replace(at, removed, added, bytes[below(bytes.size())]);
    }
    return json;
  }

 private:
  std::mt19937_64 random_{4};  // NOLINT(bugprone-random-generator-seed)
};

Json model_of(const Record& record) {  // NOLINT(misc-no-recursion)
  Json children = Json::array();
  for (const Record& child : record.children) children.push_back(model_of(child));
  return {{"text", record.text},
          {"flag", record.flag},
          {"whole", record.whole},
          {"natural", record.natural},
          {"real", record.real},
          // The text of a float is the shortest for a float, which reads as another double.
          {"single", Json::parse(to_json(record.single))},
          {"colour", record.colour == Colour::red ? "red" : "green"},
          {"maybe", record.maybe ? Json(*record.maybe) : Json()},
          {"table", record.table},
          {"pair", record.pair},
          {"children", children}};
}

TEST_F(JsonModel, EachReadsWhatTheOtherWrites) {
  for (int round = 0; round < 300; ++round) {
    const Record made = record();
    const Json model = model_of(made);
    const std::string ours = to_json(made);
    ASSERT_EQ(Json::parse(ours), model) << ours;
    ASSERT_EQ(model["single"].get<float>(), made.single) << ours;
    ASSERT_EQ(from_json<Record>(ours), made) << ours;
    const bool as_escapes = round % 2 == 0;
    ASSERT_EQ(from_json<Record>(model.dump(round % 3 - 1, '\t', as_escapes)), made) << model;
  }
}

TEST_F(JsonModel, BothAgreeOnWhatIsWellFormed) {
  struct Anything {};
  int accepted = 0;
  int refused = 0;
  for (int round = 0; round < 4000; ++round) {
    const std::string json = damaged(to_json(record(2)));
    bool well_formed = false;
    try {
      well_formed = Json::parse(json).is_object();
    } catch (const Json::exception& error) {
      // The grammar allows a number of any size and a lone surrogate. nlohmann-json does not.
      const std::string_view why = error.what();
      if (why.contains("number overflow") || why.contains("surrogate")) continue;
    }
    ASSERT_EQ(from_json<Anything>(json).has_value(), well_formed) << json;
    ++(well_formed ? accepted : refused);
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_GT(refused, 1000);
}

TEST_F(JsonModel, AnyBytesComeBackAndAreWrittenAsUtf8) {
  for (int round = 0; round < 2000; ++round) {
    const std::string bytes = damaged(text() + "é😀");
    const std::string json = to_json(bytes);
    ASSERT_NO_THROW(Json(json).dump()) << json;
    ASSERT_EQ(from_json<std::string>(json), bytes) << json;
  }
}

}  // namespace
}  // namespace weft::test
