#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "runner/workspace.hpp"

namespace weft {
namespace {

using Json = nlohmann::json;
using runner::Finished;
using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

class App : public testing::Test {
 protected:
  Finished start(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), SAMPLE_APP);
    return scratch.run(arguments);
  }

  /// The steps start at line 2.
  std::string write_spec(const std::string& name, const std::string& steps) const {
    return scratch.write(name + ".scm", "(test \"" + name + "\" (steps\n" + steps + "))");
  }

  runner::Workspace scratch;
  std::string adds =
      write_spec("adds", R"((click (text "Add")) (expect-text (test-id "count") "1"))");
  std::string wrong = write_spec("wrong", R"(  (expect-text (test-id "count") "7"))");
};

TEST_F(App, PrintsOneObjectEvenIfTheAppPrintsToo) {
  const Finished run = start({"its-own", "--weft-host=headless", "--weft-spec=" + adds});
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(run.err, "chatter\n");

  Json result = Json::parse(run.out);
  EXPECT_TRUE(result["duration_ns"].is_number_unsigned());
  EXPECT_GT(result["allocations"].get<int>(), 0);
  result.erase("duration_ns");
  result.erase("allocations");
  EXPECT_EQ(result, Json({{"protocol", "weft/spec-result/v1"},
                          {"id", adds},
                          {"name", "adds"},
                          {"status", "passed"},
                          {"failure", nullptr}}));
}

TEST_F(App, TellsAFailureFromAnError) {
  const auto summary = [&](const std::string& path) {
    const Finished run = start({"--weft-spec=" + path});
    Json result = Json::parse(run.out);
    Json& failure = result["failure"];
    return Json({run.code, result["status"], failure["phase"], failure["line"], failure["column"]})
        .dump();
  };
  EXPECT_EQ(summary(wrong), R"([1,"failed","step",2,3])");
  EXPECT_EQ(summary(write_spec("later", "(resized 800 600)")), R"([2,"error","parse",2,2])");
  EXPECT_EQ(summary(scratch.path("not UTF-8: \xFF")), R"([2,"error","parse",0,0])");
}

TEST_F(App, PrintsTheTreeAloneOrAfterASpec) {
  const Finished alone = start({"--weft-tree"});
  EXPECT_EQ(alone.code, 0);
  EXPECT_THAT(alone.out, AllOf(testing::StartsWith("button \"Add\"\n"), HasSubstr("table \"0\"")));

  const Finished after = start({"--weft-tree", "--weft-spec=" + adds});
  EXPECT_THAT(after.err, HasSubstr("table \"1\""));
  EXPECT_TRUE(Json::accept(after.out));
}

TEST_F(App, TracesEachTurn) {
  EXPECT_THAT(start({"--weft-trace", "--weft-spec=" + adds}).err,
              ContainsRegex("turn 1: command_bytes=[1-9].*\n"
                            "weft: turn 2: command_bytes=33 dirty_source_roots=1 effect_runs=1 "
                            "patches_emitted=1\n$"));
}

TEST_F(App, ReplaysOnFreshMounts) {
  const Finished run = start({"--weft-bench=2", "--weft-spec=" + adds});
  EXPECT_EQ(run.err, "chatter\nchatter\nchatter\n");
  const Json bench = Json::parse(run.out).at("bench");
  EXPECT_EQ(bench.at("replays"), 2);
  EXPECT_EQ(bench.at("counters").at("effect_runs"), 1);
  EXPECT_LE(bench.at("actions_ns").at("min"), bench.at("actions_ns").at("max"));

  EXPECT_FALSE(
      Json::parse(start({"--weft-bench=2", "--weft-spec=" + wrong}).out).contains("bench"));
}

TEST_F(App, HoldsADesktopAppToPortableElements) {
  const Finished run = start({"desktop", "--weft-tree"});
  EXPECT_THAT(run.err, HasSubstr("not-portable"));
  EXPECT_EQ(run.code, 1);
}

TEST_F(App, ExplainsFlagsThatItCannotFollow) {
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{}, "this app has no window"},
      {{"--weft-snapshot=a.png"}, "this app has no window"},
      {{"--weft-host=desktop", "--weft-spec=" + adds}, "this app has no window"},
      {{"--weft-trees"}, "--weft-trees: unknown flag"},
      {{"--weft-eval=1"}, "--weft-eval: this version does not support"},
      {{"--weft-host=web", "--weft-tree"}, "hosts are headless and desktop"},
      {{"--weft-host=desktop"}, "--weft-host: it needs"},
      {{"--weft-host=headless", "--weft-snapshot=a.png"}, "the headless host paints nothing"},
      {{"--weft-snapshot"}, "name the file"},
      {{"--weft-dark"}, "--weft-dark: it needs --weft-snapshot"},
      {{"--weft-scale=0"}, "give a scale"},
      {{"--weft-scale=nan"}, "give a scale"},
      {{"--weft-wait=-1"}, "give a number of seconds"},
      {{"--weft-wait=1"}, "--weft-wait: it needs"},
      {{"--weft-script=click:Add;tpye:a"}, "--weft-script: 1:11: tpye:a: unknown step"},
      {{"--weft-spec", adds}, "name the file"},
      {{"--weft-spec=" + wrong, "--weft-spec=" + adds}, "repeated"},
      {{"--weft-tree=no"}, "takes no value"},
      {{"--weft-bench=0"}, "give a number of replays"},
      {{"--weft-bench=3x"}, "give a number of replays"},
      {{"--weft-bench=3"}, "needs --weft-spec"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Finished run = start(arguments);
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(run.out, "") << cause;
    EXPECT_EQ(run.code, 2) << cause;
  }
}

TEST_F(App, AnswersToWeftSpec) {
  const std::string quits = write_spec("quits", R"((click (text "Quit")))");
  const Finished run = scratch.weft({"spec", SAMPLE_APP, scratch.path("")});
  EXPECT_THAT(run.out, AllOf(HasSubstr("PASS " + adds), HasSubstr(wrong + ":2:3: wrong text"),
                             HasSubstr(quits + "  the app exited with status 0 without"),
                             EndsWith("\n1 passed, 2 failed\n")));
  EXPECT_EQ(run.code, 1);
}

TEST_F(App, StartsOnceAndForksAFreshProcessForEachSpec) {
  scratch.write("weft.toml", "[suite.app]\nkind = 'specs'\napp = '" SAMPLE_APP
                             "'\nfiles = '*.scm'\n"
                             "env = {STARTS = 'starts'}\n");
  for (const char* name : {"once", "twice"}) {
    write_spec(name, R"((click (text "Note")) (expect-text (test-id "count") "1"))");
  }
  write_spec("crashes", R"((click (text "Crash")))");
  write_spec("quits", R"((click (text "Quit")))");
  const Finished run = scratch.weft({"test"});
  EXPECT_THAT(run.out, AllOf(HasSubstr("PASS app/headless/twice  twice"),
                             HasSubstr("FAIL app/headless/crashes  the app was killed by signal 9"),
                             HasSubstr("FAIL app/headless/quits  the app exited with status 0"),
                             HasSubstr("./wrong.scm:2:3: wrong text"),
                             EndsWith("\n3 passed, 3 failed, 0 skipped\n")));
  EXPECT_EQ(scratch.read("starts"), "started\n");
}

TEST_F(App, AForkThatHangsIsEnded) {
  const std::string hangs = write_spec("hangs", R"((click (text "Hang")))");
  EXPECT_EQ(scratch.weft({"spec", "--timeout=0.2", SAMPLE_APP, hangs}).code, 1);
}

}  // namespace
}  // namespace weft
