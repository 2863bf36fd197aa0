#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

class CtestSuiteTest : public SampleProject {
 protected:
  /// Adds a test that runs a shell script, to what `generate` configures.
  void declare(const std::string& name, const std::string& script,
               const std::string& properties = "") {
    write(name + ".sh", script);
    project_ += "add_test(NAME " + name + " COMMAND sh ${CMAKE_SOURCE_DIR}/" + name + ".sh)\n";
    if (!properties.empty()) {
      project_ += "set_tests_properties(" + name + " PROPERTIES " + properties + ")\n";
    }
  }

  void generate(const std::string& extra = "", const std::string& generator = "Ninja") const {
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 4.0)\nproject(sample NONE)\nenable_testing()\n" +
              project_ + extra);
    const Finished configured = run({"cmake", "-G", generator, "-B", "my build", "."});
    ASSERT_EQ(configured.code, 0) << configured.err;
  }

  Finished test_build(Strings arguments = {}) const {
    arguments.append_range(Strings{"--ctest", "my build", "--jsonl=r"});
    return test(arguments);
  }

  /// Each test's name starts with the verdict that both runners must give it.
  void expect_named_verdicts() const {
    test_build();
    const std::string by_ctest = run({"ctest", "--test-dir", "my build"}).out;
    ASSERT_FALSE(statuses("r").empty());
    for (const std::string& line : statuses("r")) {
      const std::string name = line.substr(6, line.find(' ') - 6);
      const std::string wanted = name.substr(0, name.find('-'));
      EXPECT_THAT(line, EndsWith(' ' + wanted));
      const char* said = wanted == "pass" ? " *Passed"
                         : wanted == "skipped"
                             ? "\\*+(Skipped|Not Run \\(Disabled)"
                             : "(\\*+(Failed|Timeout|Exception|Not Run  )|Subpro)";
      EXPECT_THAT(by_ctest, testing::ContainsRegex(": " + name + " \\.*" + said));
    }
  }

 private:
  std::string project_;
};

TEST_F(CtestSuiteTest, JudgesEndingsAsCtestDoes) {
  declare("pass-plain", "");
  declare("fail-plain", "exit 1");
  declare("fail-seventy-seven", "exit 77");
  declare("skipped-code", "exit 4", "SKIP_RETURN_CODE 4");
  declare("skipped-disabled", "exit 1", "DISABLED TRUE");
  declare("pass-will-fail", "exit 1", "WILL_FAIL TRUE");
  declare("fail-will-fail", "", "WILL_FAIL TRUE");
  declare("fail-will-fail-signal", "kill -KILL $$", "WILL_FAIL TRUE");
  declare("fail-timeout", hang, "TIMEOUT 0.1 WILL_FAIL TRUE");
  declare("pass-no-timeout", "", "TIMEOUT 0 COST 3 OUR_OWN property");
  declare("fail-required", "", "REQUIRED_FILES absent");
  declare("pass-required", "", "REQUIRED_FILES CMakeCache.txt");
  generate("add_test(NAME fail-no-program COMMAND no-such-program)\n");
  expect_named_verdicts();
}

TEST_F(CtestSuiteTest, JudgesOutputAsCtestDoes) {
  declare("pass-over-status", "echo fine; exit 1", R"(PASS_REGULAR_EXPRESSION "other;f.ne")");
  declare("fail-unmatched", "echo poor", "PASS_REGULAR_EXPRESSION fine");
  declare("fail-matched", "echo Error >&2", "FAIL_REGULAR_EXPRESSION [Ee]rror");
  declare("fail-both", "echo fine poor",
          "PASS_REGULAR_EXPRESSION fine FAIL_REGULAR_EXPRESSION poor");
  declare("pass-inverted", "echo poor", "FAIL_REGULAR_EXPRESSION poor WILL_FAIL TRUE");
  declare("skipped-matched", "echo absent; exit 1", "SKIP_REGULAR_EXPRESSION absent");
  declare("fail-signal", "echo fine; kill -KILL $$", "PASS_REGULAR_EXPRESSION fine");
  declare("pass-line-ends", R"(printf 'a\r\nb')", R"(PASS_REGULAR_EXPRESSION "^a\nb\n$")");
  declare("fail-far-apart", "echo begin; seq 100000; echo middle; seq 100000",
          "FAIL_REGULAR_EXPRESSION begin.*middle");
  generate();
  expect_named_verdicts();
}

TEST_F(CtestSuiteTest, GivesTheEnvironmentAndFolder) {
  env.append_range(Strings{"KEPT=k", "GONE=g", "LIST=a"});
  declare(
      "pass-env", R"([ "$ONE|$KEPT|${GONE-unset}|$LIST|$NEW|$BACK" = "1 =x|k|unset|z:a;b|n|e" ])",
      R"(ENVIRONMENT "ONE=1 ;BACK=e" ENVIRONMENT_MODIFICATION "ONE=string_append:=x;GONE=unset:;)"
      R"(LIST=cmake_list_append:b;LIST=path_list_prepend:z;NEW=path_list_append:n;)"
      R"(BACK=set:other;BACK=reset:")");
  declare("fail-operation", "", "ENVIRONMENT_MODIFICATION A=double:1");
  declare("pass-folder", "[ -f CMakeLists.txt ]", "WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}");
  declare("pass-usual-folder", "[ -f CMakeCache.txt ]");
  generate();
  expect_named_verdicts();
}

TEST_F(CtestSuiteTest, AFailedFixtureFailsItsUsersAndIsStillCleanedUp) {
  declare("pass-clean", "", "FIXTURES_CLEANUP db");
  declare("fail-user", "touch ran", "FIXTURES_REQUIRED db FIXTURES_SETUP rows");
  declare("fail-far-user", "touch ran", "FIXTURES_REQUIRED rows");
  declare("fail-set-up", "exit 1", "FIXTURES_SETUP db");
  declare("pass-after", "", "DEPENDS fail-set-up");
  generate();
  expect_named_verdicts();
  EXPECT_FALSE(has("my build/ran"));
}

TEST_F(CtestSuiteTest, AFilterBringsFixturesAndOrderHolds) {
  const auto logs = [](const std::string& word) { return "echo " + word + " >>../log"; };
  declare("clean", logs("clean"), "FIXTURES_CLEANUP db");
  declare("second", logs("second"), "FIXTURES_REQUIRED db DEPENDS first LABELS quick");
  declare("first", logs("first"), "FIXTURES_REQUIRED db LABELS quick");
  declare("open", logs("open"), "FIXTURES_SETUP db");
  declare("other", logs("other"));
  generate();
  EXPECT_EQ(verdict(test_build({"-j4", "quick"})), "0: 4 passed, 0 failed, 0 skipped");
  EXPECT_EQ(read("log"), "open\nfirst\nsecond\nclean\n");
}

TEST_F(CtestSuiteTest, LocksAndSerialTestsKeepOthersOut) {
  const std::string hold = "mkdir held && sleep 0.02 && rmdir held";
  for (const std::string name : {"a", "b", "c"}) {
    declare("lock-" + name, hold, "RESOURCE_LOCK port");
    declare("serial-" + name, hold, name == "a" ? "PROCESSORS 2" : "RUN_SERIAL TRUE");
  }
  generate();
  EXPECT_EQ(verdict(test_build({"-j6"})), "0: 6 passed, 0 failed, 0 skipped");
}

TEST_F(CtestSuiteTest, ACycleOfDependsIsNeverGreen) {
  declare("a", "", "DEPENDS b");
  declare("b", "", "DEPENDS a");
  declare("c", "");
  generate();
  EXPECT_NE(test_build().code, 0);
}

TEST_F(CtestSuiteTest, APropertyThatCannotBeHonouredIsAnError) {
  declare("a", "", "RESOURCE_GROUPS gpus:1");
  generate();
  EXPECT_EQ(verdict(test_build()),
            "2: weft: test a: weft test cannot honour the property RESOURCE_GROUPS\n");
}

TEST_F(CtestSuiteTest, AMultiConfigurationBuildLosesNoTest) {
  declare("chosen", "[ $CMAKE_CONFIG_TYPE = Release ]");
  generate("add_test(in-any true)", "Ninja Multi-Config");
  const std::string refusal = "configuration is one of: Debug RelWithDebInfo Release\n";
  EXPECT_THAT(test_build().err, EndsWith(refusal));

  const std::string suite = "[suite.s]\nkind = 'ctest'\nbuild = 'my build'\n";
  write("weft.toml", suite + "configuration = 'Relese'");
  EXPECT_THAT(test().err, EndsWith(refusal));
  write("weft.toml", suite + "configuration = 'Release'");
  EXPECT_EQ(verdict(test()), "0: 2 passed, 0 failed, 0 skipped");
}

TEST_F(CtestSuiteTest, TestsInDifferentFoldersMayShareAName) {
  declare("unit", "");
  write("lib/CMakeLists.txt", "add_test(NAME unit COMMAND false)");
  generate("add_subdirectory(lib)");
  EXPECT_EQ(verdict(test_build()), "1: 1 passed, 1 failed, 0 skipped");
  EXPECT_EQ(verdict(test_build({"ctest/unit (2)"})), "1: 0 passed, 1 failed, 0 skipped");
}

TEST_F(CtestSuiteTest, AMissingWorkingDirectoryIsNamed) {
  declare("a", "", "WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/gone");
  generate();
  EXPECT_THAT(test_build().out, HasSubstr("/gone is missing"));
}

TEST_F(CtestSuiteTest, TestsWithTheSamePatternShareItsMemory) {
  write("peak.sh", "sed -n 's/^VmHWM://p' /proc/$PPID/status >peak");
  const auto peak_kilobytes = [&](const std::string& pattern) {
    write("my build/CTestTestfile.cmake",
          "add_test(peak sh ../peak.sh)\nforeach(n RANGE 1000)\nadd_test(t${n} /bin/true)\n"
          "set_tests_properties(t${n} PROPERTIES SKIP_REGULAR_EXPRESSION " +
              pattern + ")\nendforeach()");
    test_build({"peak"});
    return std::stoi(read("my build/peak"));
  };
  // A copy for each test would take 24 MB.
  EXPECT_LT(peak_kilobytes(std::string(500, 'x')) - peak_kilobytes("x"), 16 * 1024);
}

TEST_F(CtestSuiteTest, AFolderThatIsNoBuildIsAnError) {
  EXPECT_THAT(verdict(test_build()), HasSubstr("2: weft: my build is not a CMake build"));
}

TEST_F(CtestSuiteTest, AGoogleTestCaseThatCtestPassesWronglyFails) {
  generate(
      "foreach(name Plain.A Plain.B Shared.E)\n"
      "  add_test(NAME ${name} COMMAND " SUBJECT
      " --gtest_filter=${name})\n"
      "  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION \"  SKIPPED ]\")\n"
      "endforeach()\n");
  env.append_range(Strings{"A=fail exit", "SUITE_SET_UP=fail"});
  EXPECT_EQ(run({"ctest", "--test-dir", "my build"}).code, 0);
  EXPECT_EQ(verdict(test_build()), "1: 1 passed, 2 failed, 0 skipped");
}

}  // namespace
}  // namespace weft::runner
