// A GoogleTest program that misbehaves to order. The variable named after a place says what happens
// there.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

#include <gtest/gtest.h>

namespace {

void act(const std::string& place) {
  std::ofstream("visits", std::ios::app) << place << '\n';
  const char* given = std::getenv(place.c_str());
  const std::string order = given ? given : "";
  if (order.contains("say")) std::cout << "said at " << place << std::flush;
  if (order.contains("twin") && fork() == 0) return;
  if (order.contains("twin")) wait(nullptr);
  if (order.contains("fail")) ADD_FAILURE() << "as ordered";
  if (order.contains("forge")) std::cout << "[       OK ] Plain." << place << " (0 ms)\n";
  if (order.contains("flood")) {
    const std::string block(1'000'000, 'x');
    for (int count = 0; count < 200; ++count) std::cout << block;
    std::cout << "the tail\n";
  }
  if (order.contains("child") && fork() == 0) pause();
  if (order.contains("skip")) GTEST_SKIP() << "no GPU";
  if (order.contains("exit")) std::exit(0);
  if (order.contains("decline")) std::exit(77);
  if (order.contains("quit")) std::_Exit(23);
  if (order.contains("crash")) std::raise(SIGKILL);
  if (order.contains("hang")) pause();
}

TEST(Plain, A) { act("A"); }
TEST(Plain, B) { act("B"); }
TEST(Plain, C) { act("C"); }
TEST(Plain, DISABLED_D) { act("D"); }

struct Shared : testing::Test {
  static void SetUpTestSuite() { act("SUITE_SET_UP"); }
  static void TearDownTestSuite() { act("SUITE_TEAR_DOWN"); }
};

TEST_F(Shared, E) { act("E"); }
TEST_F(Shared, F) { act("F"); }

using Valued = testing::TestWithParam<const char*>;
TEST_P(Valued, Acts) { act(GetParam()); }
INSTANTIATE_TEST_SUITE_P(Some, Valued, testing::Values("G", "H"));

struct Surroundings : testing::Environment {
  void SetUp() override { act("SET_UP"); }
  void TearDown() override { act("TEAR_DOWN"); }
};

}  // namespace

int main(int argc, char** argv) {
  std::cout << "A greeting.\n  mood: good\n";
  if (std::getenv("BRIEF")) GTEST_FLAG_SET(brief, true);
  testing::InitGoogleTest(&argc, argv);
  testing::AddGlobalTestEnvironment(new Surroundings);
  if (std::getenv("SILENT")) {
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
  }
  const int status = RUN_ALL_TESTS();
  if (const char* words = std::getenv("LAST_WORDS")) std::cout << words << '\n';
  return std::getenv("LEAK") && !GTEST_FLAG_GET(list_tests) ? 23 : status;
}
