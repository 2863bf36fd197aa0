#include <weft/services/json.hpp>

#include <gtest/gtest.h>

#include "record.hpp"

namespace weft::test {
namespace {

std::string fault_of(std::string_view json) {
  const Result<Record> read = from_json<Record>(json);
  if (read) return "none";
  EXPECT_EQ(read.error().kind, Failure::Kind::invalid_data);
  return read.error().detail;
}

void expect_faults(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [json, fault] : cases) EXPECT_EQ(fault_of(json), fault) << json;
}

TEST(JsonErrors, AValueOfTheWrongTypeIsNamedByItsPath) {
  expect_faults({
      {"[]", "expected an object, found an array"},
      {R"({"children":[{},{"children":[{"text":7}]}]})",
       "children[1].children[0].text: expected a string, found 7"},
      {R"({"flag":"yes"})", "flag: expected true or false, found a string"},
      {R"({"text":null})", "text: expected a string, found null"},
      {R"({"real":{}})", "real: expected a number, found an object"},
      {R"({"table":{"a b":true}})", "table.a b: expected a string, found true"},
      {R"({"colour":"blue"})", R"(colour: expected one of "red", "green")"},
      {R"({"pair":[1]})", "pair: expected an array of 2, found one of 1"},
      {R"({"pair":[1,true,2]})", "pair: expected an array of 2, found one of 3"},
  });
}

TEST(JsonErrors, ANumberIsNeverCutToFit) {
  expect_faults({
      {R"({"maybe":1.5})", "maybe: expected an integer from -32768 to 32767, found 1.5"},
      {R"({"pair":[256,true]})", "pair[0]: expected an integer from 0 to 255, found 256"},
      {R"({"natural":-1})",
       "natural: expected an integer from 0 to 18446744073709551615, found -1"},
      {R"({"natural":18446744073709551616})",
       "natural: expected an integer from 0 to 18446744073709551615, found 18446744073709551616"},
      {R"({"whole":-9223372036854775809})",
       "whole: expected an integer from -9223372036854775808 to 9223372036854775807, "
       "found -9223372036854775809"},
      {R"({"single":1e39})", "single: expected a number that fits a float, found 1e39"},
      {R"({"text":1234567890123456789012345})", "text: expected a string, found a long number"},
  });
}

TEST(JsonErrors, MalformedTextIsNamedByItsOffset) {
  using namespace std::string_view_literals;
  expect_faults({
      {"", "expected a value at offset 0"},
      {"<!doctype html>", "expected a value at offset 0"},
      {"{} {}", "expected the end at offset 3"},
      {"{}\0"sv, "expected the end at offset 2"},
      {R"({"flag":true,})", "expected a key in quotes at offset 13"},
      {R"({"flag" true})", "expected ':' at offset 8"},
      {R"({"whole":01})", "expected ',' or '}' at offset 10"},
      {R"({"real":1.})", "expected a digit at offset 10"},
      {R"({"text":"a)", "expected a closing quote at offset 10"},
      {"{\"text\":\"a\nb\"}", "expected a closing quote at offset 10"},
      {R"({"text":"\x"})", "expected an escape at offset 10"},
      {R"({"text":"\u12G4"})", "expected a hexadecimal digit at offset 13"},
      {R"({"unknown":[1,]})", "expected a value at offset 14"},
  });
}

TEST(JsonErrors, InvalidUtf8IsRefusedEvenWhereItWouldBeSkipped) {
  for (const char* bytes : {"\xFF", "\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(fault_of(concat(R"({"text":")", bytes, "\"}")), "expected UTF-8 at offset 9");
    EXPECT_EQ(fault_of(concat(R"({"else":")", bytes, "\"}")), "expected UTF-8 at offset 9");
  }
}

TEST(JsonErrors, AByteOrderMarkAndCrlfChangeNothing) {
  EXPECT_EQ(from_json<Record>("\uFEFF{\r\n\t\"flag\" : true\r\n}\r\n"), Record{.flag = true});
  EXPECT_EQ(fault_of(" \uFEFF{}"), "expected a value at offset 1");
}

TEST(JsonErrors, NestingStopsAt256Levels) {
  const auto nested = [](std::size_t levels) {
    return concat(R"({"a":)", std::string(levels - 1, '['), std::string(levels - 1, ']'), '}');
  };
  EXPECT_EQ(fault_of(nested(256)), "none");
  EXPECT_EQ(fault_of(nested(257)), "expected at most 256 levels at offset 260");
  EXPECT_EQ(fault_of(nested(1'000'000)), "expected at most 256 levels at offset 260");
}

TEST(JsonErrors, TextThatWasCutShortIsNeverAccepted) {
  const std::string whole = to_json(Record{.text = "é\n", .real = -1.5e-9, .children = {{}}});
  for (std::size_t size = 0; size < whole.size(); ++size) {
    // A copy of just that size, so that the sanitizers see any read past it.
    const std::vector<char> cut(whole.data(), whole.data() + size);
    EXPECT_NE(fault_of({cut.data(), size}), "none") << size;
  }
}

}  // namespace
}  // namespace weft::test
