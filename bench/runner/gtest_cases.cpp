// An ordinary GoogleTest program with the cases of `numberedCases` in verdicts.mjs. Registering
// them in a loop costs what 2,000 TEST macros would at start-up, and compiles far sooner.

#include <format>

#include <gtest/gtest.h>

namespace {

class Numbered : public testing::Test {
 public:
  explicit Numbered(int number) : number_(number) {}

 private:
  void TestBody() override { EXPECT_NE(number_ % 100, 99); }

  int number_;
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  for (int number = 0; number < 2'000; ++number) {
    testing::RegisterTest(std::format("Suite{}", number / 50).c_str(),
                          std::format("case{:05}", number).c_str(), nullptr, nullptr, __FILE__,
                          __LINE__, [=] { return new Numbered(number); });
  }
  return RUN_ALL_TESTS();
}
