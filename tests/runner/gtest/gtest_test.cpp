#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

class GoogleTestSuite : public SampleProject {
 protected:
  /// Runs the subject in as few processes as can be, with these orders.
  Finished run_subject(const Strings& orders, Strings arguments = {}) {
    write("visits", "");
    env.resize(1);
    env.append_range(orders);
    arguments.append_range(Strings{"--gtest", SUBJECT, "-j1"});
    return test(arguments);
  }

  /// The labels of the cases that failed, within the suite.
  static Strings failures(const Finished& run) {
    Strings labels;
    for (const std::string& line : lines(run.out)) {
      if (!line.starts_with("FAIL gtest/")) continue;
      const std::string label = line.substr(11, line.find("  ") - 11);
      if (!std::ranges::contains(labels, label)) labels.push_back(label);
    }
    return labels;
  }

  long visits_to(const std::string& place) const {
    return std::ranges::count(lines(read("visits")), place);
  }
};

TEST_F(GoogleTestSuite, ListsTestsByTheirOwnNames) {
  EXPECT_THAT(listed({"--gtest", SUBJECT}),
              ElementsAre("gtest/Plain.A", "gtest/Plain.B", "gtest/Plain.C",
                          "gtest/Plain.DISABLED_D", "gtest/Shared.E", "gtest/Shared.F",
                          "gtest/Some/Valued.Acts/0", "gtest/Some/Valued.Acts/1"));
}

TEST_F(GoogleTestSuite, StartsTheProgramOnceForManyTests) {
  EXPECT_EQ(verdict(run_subject({})), "0: 7 passed, 0 failed, 1 skipped");
  EXPECT_EQ(visits_to("SET_UP"), 1);
}

TEST_F(GoogleTestSuite, ASkippingSetUpSkipsOnlyWhatIsItsOwn) {
  EXPECT_EQ(verdict(run_subject({"SUITE_SET_UP=decline", "H=fail"}, {"Shared", "Valued"})),
            "1: 1 passed, 1 failed, 2 skipped");
  EXPECT_EQ(verdict(run_subject({"SET_UP=skip", "BRIEF=1"})), "2: 0 passed, 0 failed, 8 skipped");
}

TEST_F(GoogleTestSuite, DisabledTestsRunOnlyWhenAskedForByName) {
  EXPECT_EQ(verdict(run_subject({}, {"--ignored"})), "0: 7 passed, 0 failed, 1 skipped");
  EXPECT_EQ(verdict(run_subject({}, {"--ignored", "disabled"})),
            "0: 1 passed, 0 failed, 0 skipped");
}

TEST_F(GoogleTestSuite, AShardIsTheSameWhereOnlyTheLockKnowsTheTests) {
  write("weft.toml", "[suite.u]\nkind = 'gtest'\nprogram = './subject'\nneeds = ['./subject']\n");
  const std::string shard =
      R"(weft test --shard 1/2 --jsonl r >log; grep -o '"case":"[^"]*"' r | sort)";
  const std::string with = shell("ln -s '" SUBJECT "' subject; weft lock >log; " + shard).out;
  EXPECT_EQ(lines(with).size(), 4);
  EXPECT_EQ(shell("rm subject; " + shard).out, with);
}

TEST_F(GoogleTestSuite, UnderCtestSuccessWithoutRunningIsAFailure) {
  write("CTestTestfile.cmake", "add_test(whole [[" SUBJECT
                               "]])\n"
                               "add_test(renamed [[" SUBJECT
                               "]] --gtest_filter=Plain.Z)\n"
                               "add_test(one [[" SUBJECT "]] --gtest_filter=Plain.A)\n");
  env.append_range(Strings{"B=exit", "GTEST_TOTAL_SHARDS=2", "GTEST_SHARD_INDEX=1"});
  const Finished run = test({"--ctest", "."});
  EXPECT_EQ(verdict(run), "1: 1 passed, 2 failed, 0 skipped");
  EXPECT_THAT(run.out, AllOf(HasSubstr("ran no test"), HasSubstr("before the test's end")));
}

TEST_F(GoogleTestSuite, AFailureHasItsOwnOutputAndAReplay) {
  const Finished run = run_subject({"A=say", "H=say fail", "C=say"});
  EXPECT_THAT(failures(run), ElementsAre("Some/Valued.Acts/1"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("said at H"), HasSubstr("as ordered"),
                             Not(HasSubstr("said at A")), Not(HasSubstr("said at C"))));
  const std::size_t replay = run.out.find("replay: ") + 8;
  EXPECT_EQ(verdict(shell(run.out.substr(replay, run.out.find('\n', replay) - replay))),
            "1: 0 passed, 1 failed, 0 skipped");
}

TEST_F(GoogleTestSuite, AnEarlyEndIsPinnedOnItsTestAndEachOtherRunsOnce) {
  for (const std::string order :
       {"exit", "fail exit", "crash", "quit", "forge exit", "forge fail"}) {
    for (const std::string place : {"A", "B", "C"}) {
      const Finished run = run_subject({(place + '=').append(order)});
      EXPECT_THAT(failures(run), ElementsAre("Plain." + place)) << order;
      EXPECT_EQ(verdict(run), "1: 6 passed, 1 failed, 1 skipped") << order;
      for (const char* each : {"A", "B", "C", "E", "H"}) EXPECT_EQ(visits_to(each), 1) << order;
    }
  }
}

TEST_F(GoogleTestSuite, ExitZeroInTheLastTestFails) {
  EXPECT_THAT(
      run_subject({"H=exit"}).out,
      HasSubstr("FAIL gtest/Some/Valued.Acts/1  exited with status 0 before the test's end"));
}

TEST_F(GoogleTestSuite, AHangTimesOutAlone) {
  write("weft.toml", "[suite.gtest]\nkind = 'gtest'\nprogram = '" SUBJECT
                     "'\nenv = {B = 'hang'}\n"
                     "[suite.gtest.case.'Plain.B']\ntimeout = 0.2\n");
  const Finished run = test();
  EXPECT_THAT(run.out, HasSubstr("FAIL gtest/Plain.B  timed out"));
  EXPECT_EQ(verdict(run), "1: 6 passed, 1 failed, 1 skipped");
}

TEST_F(GoogleTestSuite, SkipsGiveTheirReason) {
  const Finished run = run_subject({"B=skip"});
  EXPECT_THAT(run.out, AllOf(HasSubstr("SKIP gtest/Plain.B  no GPU"),
                             HasSubstr("SKIP gtest/Plain.DISABLED_D  disabled")));
  EXPECT_EQ(verdict(run_subject({"D=fail"}, {"--ignored", "DISABLED_D"})),
            "1: 0 passed, 1 failed, 0 skipped");
  EXPECT_EQ(verdict(run_subject({"SET_UP=skip"})), "2: 0 passed, 0 failed, 8 skipped");
}

TEST_F(GoogleTestSuite, AFaultInASuitesSetUpFailsItsTests) {
  for (const std::string order : {"fail", "crash", "exit"}) {
    EXPECT_THAT(failures(run_subject({"SUITE_SET_UP=" + order})),
                ElementsAre("Shared.E", "Shared.F"));
  }
}

TEST_F(GoogleTestSuite, AFaultInASuitesTearDownFailsItsLastTest) {
  for (const std::string order : {"fail", "crash", "exit"}) {
    EXPECT_THAT(failures(run_subject({"SUITE_TEAR_DOWN=" + order})), ElementsAre("Shared.F"));
  }
}

TEST_F(GoogleTestSuite, AFaultInTheProgramsSetUpFailsEveryTest) {
  for (const std::string order : {"fail", "crash", "exit"}) {
    EXPECT_EQ(verdict(run_subject({"SET_UP=" + order})), "1: 0 passed, 7 failed, 1 skipped");
  }
}

TEST_F(GoogleTestSuite, AFaultAfterTheLastTestIsNotHiddenByAKnownFailure) {
  write("known-failures.txt", "gtest/Plain.A\n");
  EXPECT_EQ(run_subject({"A=fail"}).code, 0);
  for (const char* order :
       {"TEAR_DOWN=say fail", "TEAR_DOWN=crash", "TEAR_DOWN=exit", "LEAK=1", "C=twin fail",
        "LAST_WORDS=SUMMARY: AddressSanitizer: 4 byte(s) leaked in 1 allocation(s)."}) {
    const Finished run = run_subject({"A=fail", order});
    EXPECT_THAT(run.out,
                HasSubstr("after 7 tests, of which the last was gtest/Some/Valued.Acts/1"));
    EXPECT_EQ(run.code, 1);
  }
  EXPECT_THAT(run_subject({"LEAK=1"}, {"Plain.B"}).out,
              HasSubstr("FAIL gtest/Plain.B  exited with status 23 after the test"));
}

TEST_F(GoogleTestSuite, VariablesLeftInTheShellDropNoTest) {
  EXPECT_EQ(
      verdict(run_subject({"GTEST_FILTER=Plain.A", "GTEST_TOTAL_SHARDS=3", "GTEST_SHARD_INDEX=1",
                           "GTEST_BRIEF=1", "GTEST_REPEAT=0", "GTEST_FAIL_FAST=1",
                           "GTEST_COLOR=yes", "GTEST_PRINT_TIME=0", "A=fail"})),
      "1: 6 passed, 1 failed, 1 skipped");
}

TEST_F(GoogleTestSuite, AFloodOnOneLineKeepsItsTail) {
  const Finished run = run_subject({"B=flood skip", "C=flood crash"});
  EXPECT_LT(run.out.size(), 256 * 1024);
  EXPECT_EQ(verdict(run), "1: 5 passed, 1 failed, 2 skipped");
}

TEST_F(GoogleTestSuite, AChildLeftBehindIsNamed) {
  EXPECT_THAT(run_subject({"B=child"}).out, HasSubstr("left child processes running"));
}

TEST_F(GoogleTestSuite, AProgramWithoutThePrinterIsJudgedByItsReport) {
  const Finished run = run_subject({"SILENT=1", "A=exit", "B=fail", "C=skip", "E=crash"});
  EXPECT_THAT(failures(run), ElementsAre("Plain.A", "Plain.B", "Shared.E"));
  EXPECT_EQ(verdict(run), "1: 3 passed, 3 failed, 2 skipped");
}

TEST_F(GoogleTestSuite, ABriefProgramIsJudgedTestByTest) {
  const Finished run = run_subject({"BRIEF=1", "A=skip", "B=fail", "C=exit"});
  EXPECT_THAT(failures(run), ElementsAre("Plain.B", "Plain.C"));
  EXPECT_EQ(verdict(run), "1: 4 passed, 2 failed, 2 skipped");
}

TEST_F(GoogleTestSuite, AProgramBesideTheProjectNeedsNoSlash) {
  std::filesystem::create_symlink(SUBJECT, path("subject"));
  write("weft.toml", "[suite.s]\nkind = 'gtest'\nprogram = 'subject'");
  EXPECT_EQ(verdict(test()), "0: 7 passed, 0 failed, 1 skipped");
  EXPECT_EQ(verdict(test({"--gtest", "subject"})), "0: 7 passed, 0 failed, 1 skipped");
}

TEST_F(GoogleTestSuite, AnyOtherProgramIsAFaultOfSetUp) {
  EXPECT_THAT(verdict(test({"--gtest", "true"})), HasSubstr("2: weft: true lists no tests"));
  EXPECT_THAT(verdict(test({"--gtest", "false"})), HasSubstr("cannot list the tests of false"));
  EXPECT_THAT(verdict(test({"--gtest", "./absent"})), HasSubstr("2: weft: cannot run ./absent"));
}

}  // namespace
}  // namespace weft::runner
