// `weft spec`, with scripts that stand in for apps that misbehave.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "runner/workspace.hpp"

namespace weft::runner {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

std::string says(const std::string& fields) {
  return R"(echo '{"protocol":"weft/spec-result/v1","name":"adds",)" + fields + "}'\n";
}

const std::string says_passed = says(R"("status":"passed","failure":null)");

class SpecCommand : public testing::Test {
 protected:
  Finished weft_spec(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "spec");
    return scratch.weft(arguments);
  }

  std::string app(const std::string& script) const {
    return scratch.write("app", "#!/bin/sh\n[ \"$1\" != --weft-serve ] || exit 2\n" + script);
  }

  Workspace scratch;
  std::string spec = scratch.write("specs/a.scm", R"((test "adds" (steps (mark-metrics))))");
};

TEST_F(SpecCommand, RunsEachSpecInAFolderInOrder) {
  const std::string last = scratch.write("specs/more/b.scm", "");
  scratch.write("specs/notes.txt", "");
  scratch.write("specs/._a.scm", "");

  const Finished run = weft_spec({"--host", "headless", app(says_passed), scratch.path("specs")});
  EXPECT_EQ(run.out, "PASS " + spec + "  adds\nPASS " + last + "  adds\n2 passed, 0 failed\n");
  EXPECT_EQ(run.code, 0);
}

TEST_F(SpecCommand, NeverShowsAPassThatItDidNotSee) {
  const std::pair<std::string, std::string> cases[] = {
      {"exit 0", "exited with status 0 without giving a result"},
      {"echo last words >&2; kill -KILL $$", "last words"},
      {"echo PASS", "without giving a result"},
      {R"(echo '{"protocol":"other","name":"","status":"passed","failure":null}')", "without"},
      {says(R"("status":"passed")"), "without giving a result"},
      {says(R"("status":"skipped","failure":null)"), "without giving a result"},
      {says(R"("status":"failed","failure":{"message":"no","line":3,"column":7})"), ":3:7: no"},
      {says_passed + "exit 1", "exited with status 1 after giving its result"},
      {says_passed + "kill -KILL $$", "was killed by signal 9"},
  };
  for (const auto& [script, cause] : cases) {
    const Finished run = weft_spec({app(script), spec});
    EXPECT_THAT(run.out, AllOf(HasSubstr(cause), EndsWith("\n0 passed, 1 failed\n"))) << script;
    EXPECT_EQ(run.code, 1) << script;
  }
}

TEST_F(SpecCommand, FailsAHangAndGoesOn) {
  const std::string hangs = app(says_passed + "exec tail -f /dev/null");
  EXPECT_THAT(weft_spec({"--timeout=0.05", hangs, spec, spec}).out,
              AllOf(HasSubstr("the app timed out"), EndsWith("\n0 passed, 2 failed\n")));
}

TEST_F(SpecCommand, ShowsWhatWasNotChecked) {
  const std::string partial = app(says(
      R"("status":"passed","failure":null,"not_checked":[{"message":"why","line":2,"column":3}])"));
  EXPECT_THAT(weft_spec({partial, spec}).out, HasSubstr(spec + ":2:3: not checked: why\n"));
}

TEST_F(SpecCommand, IsAnErrorIfItCannotRunAnything) {
  const std::string passes = app(says_passed);
  scratch.write("empty/notes.txt", "");
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{passes, scratch.path("empty")}, "no spec (*.scm) found in"},
      {{passes, spec, scratch.path("none.scm")}, "no such file or folder"},
      {{scratch.path("none"), spec}, "cannot run"},
      {{passes}, "name the app, then its spec files"},
      {{"--host=web", passes, spec}, "is not a site: there is no index.html in it"},
      {{"--host=phone", passes, spec}, "phone"},
      {{"--check"}, "required"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Finished run = weft_spec(arguments);
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(run.out, "") << cause;
    EXPECT_EQ(run.code, 2) << cause;
  }
}

TEST_F(SpecCommand, CheckOnlyParses) {
  EXPECT_EQ(weft_spec({"--check", spec}).code, 0);

  const std::string bad = scratch.write("bad.scm", "(test \"t\"\n  (steps (clik)))");
  const Finished run = weft_spec({"--check", spec, bad});
  EXPECT_THAT(run.out, EndsWith(bad + ":2:11: unknown step clik; did you mean click?\n"
                                      "1 passed, 1 failed\n"));
  EXPECT_EQ(run.code, 1);
}

}  // namespace
}  // namespace weft::runner
