// A suite's `prepare`, and how a build's output is shown.

#include <sstream>

#include <weft/runner/progress.hpp>

#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

using Preparing = SampleProject;

constexpr const char* noting = "prepare = ['sh', '-c', 'echo ran >>log']\n";
constexpr const char* other_suite =
    "[suite.t]\nkind = 'command'\nfiles = '*.toml'\nrun = ['true']\n";

TEST_F(Preparing, ComesBeforeTheCasesAreListed) {
  configure("prepare = ['sh', '-c', 'mkdir cases; echo making; touch cases/made.sh']");
  const Finished run = test({"--list"});
  EXPECT_EQ(run.out, "s/made\n");
  EXPECT_EQ(run.err, "making\n");
}

TEST_F(Preparing, EqualCommandsRunOnceForEachCommandUnlessDeclined) {
  add("a");
  configure(noting + std::string(other_suite) + noting);
  for (const char* command : {"test", "lock", "verify"}) {
    write("log", "");
    EXPECT_EQ(weft({command, "--no-prepare"}).code, 0) << command;
    EXPECT_EQ(read("log"), "") << command;
    EXPECT_EQ(weft({command}).code, 0) << command;
    EXPECT_EQ(read("log"), "ran\n") << command;
  }
}

TEST_F(Preparing, IsOnlyForASuiteThatIsSelectedAndHasItsNeeds) {
  add("a");
  configure(noting + std::string("needs = ['./tool']\n") + other_suite);
  EXPECT_THAT(test().out, HasSubstr("SKIP s/all  needs ./tool\n"));
  write("tool", "");
  EXPECT_EQ(verdict(test({"--suite=t"})), "0: 1 passed, 0 failed, 0 skipped");
  EXPECT_FALSE(has("log"));
}

TEST_F(Preparing, AFailureIsAFaultAndNothingStaleRuns) {
  add("stale", "touch ran");
  configure("prepare = ['sh', '-c', 'echo a.cpp:1:2: error: no$0; exit 1', 'pe']");
  const Finished run = test({"--junit=report"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, AllOf(HasSubstr("a.cpp:1:2: error: nope\n"),
                             HasSubstr("suite s could not be prepared: sh -c")));
  EXPECT_THAT(read("report"), HasSubstr("error: nope"));
  EXPECT_EQ(weft({"lock"}).code, 2);
  EXPECT_EQ(weft({"verify"}).code, 2);
  EXPECT_FALSE(has("ran"));
}

TEST_F(Preparing, Status77IsAMissingPrerequisite) {
  add("stale", "touch ran");
  configure("prepare = ['sh', '-c', 'echo no compiler; exit 77']\n" + std::string(other_suite));
  EXPECT_THAT(test().out, HasSubstr("SKIP s/all  no compiler\n1 passed"));
  EXPECT_EQ(verdict(test({"--require-prerequisites"})), "1: 1 passed, 1 failed, 0 skipped");
  EXPECT_THAT(weft({"lock"}).err, HasSubstr("cannot list s/all: no compiler"));
  EXPECT_FALSE(has("ran"));
}

TEST_F(Preparing, WeftIsThisProgramWhateverIsOnThePath) {
  add("a");
  configure("prepare = ['weft', '--version']\nenv.PATH = '" + path("bin") + "'");
  write("bin/weft", "#!/bin/sh\nexit 1");
  EXPECT_EQ(test({"--list"}).err, weft({"--version"}).out);
}

TEST_F(Preparing, OnlySpecsHaveHosts) {
  configure("prepare = ['make', '{host}']");
  EXPECT_THAT(test().err, HasSubstr("weft.toml:5: only a suite of specs has hosts"));
}

TEST(BuildOutput, KeepsWhatCompilersSayHoweverItIsCut) {
  const std::string_view output =
      "[1/2] Building a.o\n\x1b[31mFAILED: \x1b[0ma.o\nc++ -c a.cpp\n\x1b[1ma.cpp:1: error\n"
      "[] is no step\nninja: build stopped: subcommand failed.\nunended";
  for (std::size_t size = 1; size <= output.size(); ++size) {
    std::ostringstream out;
    Progress progress(out, false);
    for (std::size_t at = 0; at < output.size(); at += size) progress.add(output.substr(at, size));
    progress.finish();
    ASSERT_EQ(out.str(), "\x1b[1ma.cpp:1: error\n[] is no step\nunended\n") << size;
  }
}

TEST(BuildOutput, GivesALogAStepASecond) {
  std::ostringstream out;
  Progress progress(out, false);
  for (int step = 0; step < 7; ++step) {
    progress.add('[' + std::to_string(step) + "/7] x\n",
                 Clock::time_point(std::chrono::milliseconds(400 * step)));
  }
  EXPECT_EQ(out.str(), "[3/7] x\n[6/7] x\n");
}

TEST(BuildOutput, GivesATerminalOneLineAndClearsIt) {
  std::ostringstream out;
  Progress(out, true).add("[1/2] a\n[2/2] b\n");
  EXPECT_THAT(out.str(), AllOf(HasSubstr("[1/2] a"), HasSubstr("[2/2] b"), Not(HasSubstr("\n")),
                               EndsWith("\r\x1b[K")));
}

}  // namespace
}  // namespace weft::runner
