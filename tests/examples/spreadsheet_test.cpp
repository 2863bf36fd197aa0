#include <gtest/gtest.h>

#include <string>

#include <spreadsheet/sheet.hpp>

namespace spreadsheet {
namespace {

Address nth(int index) { return {index % column_count, index / column_count}; }

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

class Spreadsheet : public testing::Test {
 protected:
  Value value_of(const std::string& source) const {
    sheet.set({25, 0}, source);
    return sheet.value({25, 0});
  }

  /// Each cell but the first adds one to the cell before it.
  void chain_every_cell() const {
    for (int i = 1; i < cell_count; ++i) sheet.set(nth(i), "=1+" + nth(i - 1).name());
  }

  weft::Scope scope;
  Sheet sheet = scope.run([] { return Sheet(); });
};

TEST_F(Spreadsheet, ReadsConstants) {
  EXPECT_EQ(value_of("-1.5e3"), Value(-1500.0));
  EXPECT_EQ(value_of("3 crêpes"), Value("3 crêpes"));
  EXPECT_EQ(value_of("1+2"), Value("1+2"));
  EXPECT_EQ(value_of(""), Value(Blank()));
}

TEST_F(Spreadsheet, IgnoresCaseAndSpaces) {
  sheet.set({1, 1}, "4");
  EXPECT_EQ(value_of("= sum ( b2 : a1 , 1e-1 ) * - .5e+1 "), Value(-20.5));
}

TEST_F(Spreadsheet, RefusesBadSyntax) {
  for (const char* source :
       {"=",    "=1+",         "=*1",       "=(1",      "=1)",    "=()",      "=1 2",
        "=1,2", "=SUM((1,2))", "=SUM()",    "=SUM(1,)", "=SUM 1", "=SUMS(1)", "=SQRT(4)",
        "=A",   "=A1:",        "=A1:B2:C3", "=1..2",    "=1E",    "=é",       "=A101+"}) {
    EXPECT_EQ(value_of(source), Value(Fault::syntax)) << source;
  }
}

TEST_F(Spreadsheet, RefusesReferencesOffTheSheet) {
  EXPECT_EQ(value_of("=A1+Z100"), Value(0.0));
  for (const char* source : {"=A0", "=A101", "=AA1", "=SUM(A1:A101)", "=A99999999999999999999"}) {
    EXPECT_EQ(value_of(source), Value(Fault::reference)) << source;
  }
}

TEST_F(Spreadsheet, ShowsOverflowAsAFault) {
  EXPECT_EQ(value_of("=1e308*10"), Value(Fault::overflow));
  EXPECT_EQ(value_of("=SUM(1e308,1e308)"), Value(Fault::overflow));
}

TEST_F(Spreadsheet, NestsAFormulaToAnyDepth) {
  EXPECT_EQ(value_of("=" + repeated("1+-(SUM(", 20'001) + "5" + repeated("))", 20'001)),
            Value(-4.0));
}

TEST_F(Spreadsheet, FollowsAChainThroughEveryCell) {
  chain_every_cell();
  sheet.set(nth(0), "1");
  EXPECT_EQ(sheet.value(nth(cell_count - 1)), Value(2600.0));
}

TEST_F(Spreadsheet, ShowsAndMendsACycleThroughEveryCell) {
  chain_every_cell();
  Value last;
  scope.run([&] { weft::effect([&] { last = sheet.value(nth(cell_count - 1)); }); });

  sheet.set(nth(0), "=Z100+1");
  EXPECT_EQ(last, Value(Fault::cycle));
  for (int i = 0; i < cell_count; ++i) ASSERT_EQ(sheet.value(nth(i)), Value(Fault::cycle));

  sheet.set(nth(1000), "0");
  EXPECT_EQ(last, Value(1599.0));
  EXPECT_EQ(sheet.value(nth(999)), Value(2599.0));
}

}  // namespace
}  // namespace spreadsheet
