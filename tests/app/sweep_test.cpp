#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "runner/workspace.hpp"

namespace weft {
namespace {

using runner::Finished;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Sweep : public testing::Test {
 protected:
  Finished sweep(const std::string& mistake) {
    space.write("weft.toml", R"(
      [suite.fragile]
      kind = "specs"
      hosts = ["headless", "desktop"]
      files = "*.scm"
      app = ")" FRAGILE_APP R"("
      env = { MISTAKE = ")" + mistake +
                                 "\" }");
    return space.weft({"test", "--faults"});
  }

  nlohmann::json point(long number) {
    space.env = {"MISTAKE=none"};
    const std::string flag = "--weft-fail-allocation=" + std::to_string(number);
    return nlohmann::json::parse(space.run({FRAGILE_APP, "--weft-spec=" + spec, flag}).out);
  }

  runner::Workspace space;
  std::string spec = space.write("a note.scm", R"((test "notes" (steps
    (expect-text (test-id "builds") "Built 1")
    (click (text "Note"))
    (expect-text (test-id "note") "Too long to be held in place"))))");
};

TEST_F(Sweep, CountsEachAllocationAsRecoveredOrSkipped) {
  const long count = point(1'000'000)["allocations"];
  const Finished run = sweep("none");
  EXPECT_EQ(run.code, 0) << run.out;
  EXPECT_THAT(run.out,
              AllOf(HasSubstr(std::to_string(count) + " allocations: " + std::to_string(count - 1) +
                              " recovered, 1 skipped_app_callback"),
                    HasSubstr("1 passed, 0 failed"), Not(HasSubstr("desktop"))));
}

TEST_F(Sweep, SaysWhatCameOfOnePoint) {
  EXPECT_EQ(point(1)["fault"], "recovered");
  EXPECT_EQ(point(1'000'000)["fault"], "not_reached");
}

TEST_F(Sweep, FindsALeak) {
  const Finished run = sweep("leaks");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("come to 1, and not 0"), HasSubstr(", 1 missed")));
}

TEST_F(Sweep, FindsACrash) {
  const Finished run = sweep("crashes");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("without giving a result"), HasSubstr(", 1 missed")));
}

TEST_F(Sweep, GivesACommandThatReplaysAMiss) {
  const Finished run = sweep("repeats");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.out, ContainsRegex("replay: .*weft test --faults"));
  const std::size_t start = run.out.find("env 'MISTAKE");
  ASSERT_NE(start, std::string::npos) << run.out;
  const Finished replay = space.shell(run.out.substr(start, run.out.find('\n', start) - start));
  EXPECT_EQ(replay.code, 1);
  EXPECT_THAT(replay.out, AllOf(HasSubstr("Built 2"), HasSubstr(R"("fault":null)")));
}

TEST_F(Sweep, SkipsASpecThatOnlyCountsWork) {
  space.write("a note.scm", R"((test "work" (steps (expect-metric-delta rows_created 0))))");
  const Finished run = sweep("none");
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.out, ContainsRegex("SKIP .* 0 recovered, .* not checked"));
}

TEST_F(Sweep, NeedsASpecThatRunsHeadless) {
  space.write("weft.toml", "[suite.a]\nkind = 'command'\nfiles = '*.scm'\nrun = ['true']");
  const Finished run = space.weft({"test", "--faults"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.out, HasSubstr("--faults sweeps specs on the headless host"));
}

}  // namespace
}  // namespace weft
