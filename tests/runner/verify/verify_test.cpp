#include <csignal>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "runner/workspace.hpp"

namespace weft::runner {
namespace {

using testing::HasSubstr;

/// Each step adds its name to $LOG. The suite comes first in the file, yet runs last.
const std::string three_steps = R"(
[suite.smoke]
kind = "command"
files = "smoke/*.sh"
run = ["sh", "{file}"]
paths = ["src"]

[check.prose]
run = ["sh", "-c", "echo prose >>$LOG"]
paths = ["docs/*.md"]

[check.build]
run = ["sh", "-c", "echo build >>$LOG"]
paths = ["src", "*.toml", "*.txt"]
)";
const std::string everything = "prose\nbuild\nsmoke\n";

std::string check(const std::string& name, const std::string& script) {
  return "[check." + name + "]\nrun = ['sh', '-c', '''" + script + "''']\n";
}

/// A repository in `tree`, with one commit, and a log outside it.
class Verify : public testing::Test, public Workspace {
 protected:
  Verify() {
    env = {"GIT_CONFIG_GLOBAL=" + write("gitconfig", "[user]\nname = A\nemail = a@example.org\n"),
           "GIT_CONFIG_NOSYSTEM=1",
           "GIT_CONFIG_COUNT",
           "GIT_CONFIG_PARAMETERS",
           "XDG_CONFIG_HOME=" + path("config"),
           "GIT_CEILING_DIRECTORIES=" + path(""),
           "GIT_DIR",
           "GIT_WORK_TREE",
           "GIT_INDEX_FILE",
           "LOG=" + path("log")};
    write("tree/weft.toml", three_steps);
    write("tree/smoke/one.sh", "echo smoke >>$LOG\n");
    write("tree/src/main.c", "int main() {}\n");
    write("tree/docs/guide.md", "Guide\n");
    prepare("git init -q && git add -A && git commit -qm first");
  }

  Finished in_tree(const std::string& command) {
    write("log", "");
    return shell("cd tree && " + command);
  }

  void prepare(const std::string& command) {
    const Finished done = in_tree(command);
    EXPECT_TRUE(done.succeeded()) << command << '\n' << done.out << done.err;
  }

  void commit_configuration(const std::string& text) {
    write("tree/weft.toml", text);
    prepare("git add -A && git commit -qm configure");
  }

  /// The steps that a command runs on its way to passing.
  std::string steps_of(const std::string& command) {
    prepare(command);
    return read("log");
  }

  std::string steps_after(const std::string& change) {
    return steps_of(change + " && weft verify --base HEAD");
  }

  void expect_refusal(const std::string& command, const std::string& cause) {
    const Finished refused = in_tree(command);
    EXPECT_EQ(refused.code, 2) << command;
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_EQ(read("log"), "") << command;
  }

  /// Node parses the whole of standard output, as `report`, and evaluates an expression.
  std::string query(const Finished& verifier, const std::string& expression) {
    write("report.json", verifier.out);
    const Finished node =
        run({"node", "-p", "const report = require('./report.json'); `${" + expression + "}`"});
    return std::string(trimmed(node.out + node.err));
  }

  std::string verdicts(const Finished& verifier) {
    return query(verifier, "[report.status, ...report.checks.map(c => c.name + ' ' + c.status)]");
  }
};

TEST_F(Verify, RunsChecksInFileOrderAndThenSuites) {
  EXPECT_EQ(steps_of("weft verify --all"), everything);
  EXPECT_EQ(steps_of("weft verify"), everything);
}

TEST_F(Verify, RunsWhatIsNamed) {
  EXPECT_EQ(steps_of("weft verify --suite smoke"), "smoke\n");
  EXPECT_EQ(steps_of("weft verify --suite smoke --suite build"), "build\nsmoke\n");
  EXPECT_EQ(steps_of("touch docs/a.md; weft verify --base HEAD --suite smoke"), "prose\nsmoke\n");
}

TEST_F(Verify, RefusesBadUsage) {
  expect_refusal("weft verify --all --base HEAD", "--all cannot be combined");
  expect_refusal("weft verify --all --suite smoke", "--all cannot be combined");
  expect_refusal("weft verify --suite smoek", "did you mean smoke?");
  for (const std::string base : {"nowhere", "HEAD:src", "HEAD..HEAD", "^HEAD", "--output=file"}) {
    expect_refusal("weft verify '--base=" + base + "'", base + " names no commit");
  }
  expect_refusal(": >weft.toml; weft verify", "no check or suite");
}

TEST_F(Verify, SelectsByPaths) {
  EXPECT_EQ(steps_after("echo more >>docs/guide.md"), "prose\n");
  EXPECT_EQ(steps_after("git commit -qam prose && rm src/main.c"), "build\nsmoke\n");
  EXPECT_EQ(steps_after("git commit -qam code && echo >>smoke/one.sh"), "smoke\n");
  EXPECT_EQ(steps_of("git commit -qam case && weft verify --base HEAD~2"), "build\nsmoke\n");
}

TEST_F(Verify, SaysSoIfNothingChanged) {
  const Finished done = in_tree("touch -t 200101010000 src/main.c; weft verify --base HEAD");
  EXPECT_EQ(done.code, 0);
  EXPECT_THAT(done.out, HasSubstr("nothing changed, so nothing ran"));
  EXPECT_EQ(read("log"), "");
}

TEST_F(Verify, CountsARenameAtBothNames) {
  const Finished done = in_tree("git mv src/main.c docs/main.md; weft verify --base HEAD --json");
  EXPECT_EQ(query(done, "report.changes"), "docs/main.md,src/main.c");
  EXPECT_EQ(read("log"), everything);
}

TEST_F(Verify, CountsAStagedChangeThatTheWorkTreeUndoes) {
  EXPECT_EQ(steps_after("echo >>docs/guide.md; git add -A; echo Guide >docs/guide.md"), "prose\n");
}

TEST_F(Verify, CountsUntrackedFilesWhateverTheirNamesButNotIgnoredOnes) {
  write("tree/.git/info/exclude", "*.o\n");
  for (const char* name : {"main.o", "docs/a b.md", "docs/c\nd.md", "docs/é.md", "docs/\xff.md"}) {
    write(std::string("tree/") + name, "");
  }
  for (const std::string first : {"git config status.showUntrackedFiles no", "git add -A"}) {
    const Finished done = in_tree(first + " && weft verify --base HEAD --json");
    EXPECT_EQ(query(done, "report.changes"), "docs/a b.md,docs/c\nd.md,docs/é.md,docs/\uFFFD.md");
    EXPECT_EQ(read("log"), "prose\n");
  }
}

TEST_F(Verify, AnUnclaimedPathSelectsEverything) {
  EXPECT_EQ(steps_after("touch Makefile"), everything);
}

TEST_F(Verify, ConfigurationSelectsEverythingEvenIfClaimed) {
  EXPECT_EQ(steps_after("echo >>weft.toml"), everything);
  EXPECT_EQ(steps_after("git commit -qam blank && touch known-failures.txt"), everything);
  EXPECT_EQ(steps_after("git add -A && git commit -qm list && rm known-failures.txt"), everything);
  prepare("git commit -qam unlist && cp weft.toml other.toml");
  EXPECT_EQ(steps_of("weft verify --config other.toml --base HEAD"), everything);
}

TEST_F(Verify, ANestedRepositorySelectsEverything) {
  EXPECT_EQ(steps_after("git clone -q . src/vendored"), everything);
}

TEST_F(Verify, AStepWithoutPathsAlwaysRunsAndClaimsNothing) {
  commit_configuration(check("always", "echo always >>$LOG") + three_steps);
  EXPECT_EQ(steps_after("true"), "always\n");
  EXPECT_EQ(steps_after("touch Makefile"), "always\n" + everything);
}

TEST_F(Verify, AnIgnoredSuiteRunsOnlyIfNamed) {
  write("tree/slow/one.sh", "echo slow >>$LOG\n");
  commit_configuration(three_steps + "[suite.slow]\nkind = 'command'\nfiles = 'slow/*.sh'\n" +
                       "run = ['sh', '{file}']\nignored = 'nightly'\n");
  EXPECT_EQ(steps_of("weft verify --all"), everything);
  EXPECT_EQ(steps_of("weft verify --suite slow"), "slow\n");
}

TEST_F(Verify, PathsAreFromAProjectInASubfolder) {
  write("tree/[app]/weft.toml", check("inside", "echo inside >>$LOG") + "paths = ['**']\n" +
                                    check("outside", "echo outside >>$LOG") +
                                    "paths = ['../src']\n");
  prepare("git add -A && git commit -qm app");
  EXPECT_EQ(steps_after("cd '[app]' && touch new"), "inside\n");
  EXPECT_EQ(steps_after("cd '[app]' && mv new ../src"), "outside\n");
  EXPECT_EQ(steps_after("cd '[app]' && mv ../src/new .."), "inside\noutside\n");
}

TEST_F(Verify, WorksAsTheHookOfALinkedWorkTree) {
  write("tree/.git/hooks/pre-commit", "#!/bin/sh\ncd app && weft verify --base HEAD\n");
  prepare("git worktree add -q ../linked && cd ../linked && mkdir app && git mv [dsw]* app");
  EXPECT_EQ(steps_of("cd ../linked && git commit -qm move"), everything);
  EXPECT_EQ(steps_of("cd ../linked && echo >>app/docs/guide.md && git commit -qam more"),
            "prose\n");
}

TEST_F(Verify, OnlyABaseNeedsARepositoryOrACommit) {
  expect_refusal("rm -rf .git && weft verify --base HEAD", "--base needs a git work tree");
  EXPECT_THAT(in_tree("weft verify").err, HasSubstr("verifying without a lock"));
  EXPECT_EQ(read("log"), everything);

  expect_refusal("git init -q && weft verify --base HEAD", "before the first commit");
  EXPECT_EQ(query(in_tree("weft verify --json"), "[report.head === null, report.status]"),
            "true,passed");
}

TEST_F(Verify, APlanGivesReasonsAndNeitherRunsNorWrites) {
  commit_configuration(three_steps + "needs = ['no-such-program']\n");
  // A file whose time alone has changed is what tempts git to refresh its index.
  prepare("touch -t 200101010000 docs/guide.md && touch notes.txt");
  const std::string list_files = "find . -printf '%p %i %T@\\n'";
  const std::string before = in_tree(list_files).out;

  const Finished plan = in_tree("weft verify --base HEAD --plan");
  EXPECT_EQ(plan.code, 0);
  EXPECT_THAT(plan.out, testing::EndsWith("omit     check prose: none of its paths changed\n"
                                          "run      check build: notes.txt changed\n"
                                          "omit     suite smoke: none of its paths changed\n"
                                          "missing  check build: needs no-such-program\n"));
  EXPECT_EQ(read("log"), "");
  EXPECT_EQ(verdicts(in_tree("weft verify --base HEAD --plan --json")), "planned,build not-run");
  EXPECT_EQ(in_tree(list_files).out, before);
}

TEST_F(Verify, StopsAtTheFirstFailure) {
  write("tree/weft.toml", check("good", "true") + check("bad", "echo why; exit 77") + three_steps);
  const Finished done = in_tree("weft verify --json");
  EXPECT_EQ(done.code, 1);
  EXPECT_EQ(verdicts(done),
            "failed,good passed,bad failed,prose not-run,build not-run,smoke not-run");
  EXPECT_THAT(done.err, HasSubstr("== check bad\nwhy\n"));
  EXPECT_THAT(done.err, HasSubstr("check bad: exited with status 77"));
  EXPECT_EQ(read("log"), "");
}

TEST_F(Verify, JsonLeavesASuitesOutputOnStandardError) {
  write("tree/smoke/one.sh", "echo noise; exit 1\n");
  const Finished done = in_tree("weft verify --base HEAD --json");
  EXPECT_EQ(done.code, 1);
  EXPECT_EQ(verdicts(done), "failed,smoke failed");
  EXPECT_THAT(done.err, HasSubstr("noise"));
  const std::string head(trimmed(in_tree("git rev-parse HEAD").out));
  EXPECT_EQ(query(done, "[report.head, report.base]"), head + ',' + head);
}

TEST_F(Verify, ACheckHasItsFolderEnvironmentAndTimeout) {
  write("tree/weft.toml", check("here", "echo $WORD docs/* >>$LOG") + "env = {WORD = 'found'}\n" +
                              check("stuck", "sleep infinity") + "timeout = 0.05\n");
  const Finished done = in_tree("cd src && weft verify");
  EXPECT_EQ(done.code, 1);
  EXPECT_THAT(done.out, HasSubstr("check stuck: timed out"));
  EXPECT_EQ(read("log"), "found docs/guide.md\n");
}

TEST_F(Verify, AMissingPrerequisiteIsNeverGreen) {
  write("tree/weft.toml", "[check.lint]\nrun = ['no-such-linter']\nneeds = ['no/file']\n");
  const Finished done = in_tree("weft verify --json");
  EXPECT_EQ(done.code, 2);
  EXPECT_EQ(verdicts(done), "failed,lint not-run");
  EXPECT_EQ(query(done, "report.prerequisites[0].missing"), "no/file,no-such-linter");
}

TEST_F(Verify, AnEarlierCheckMayMakeAPrerequisite) {
  write("tree/weft.toml", check("make", "touch src/made") + three_steps + "needs = ['src/made']\n");
  EXPECT_EQ(query(in_tree("weft verify --json"), "[report.status, report.prerequisites.length]"),
            "passed,0");
}

TEST_F(Verify, ASuiteThatCannotBeSetUpFailsAndIsReported) {
  write("tree/weft.toml", "[suite.unit]\nkind = 'gtest'\nprogram = 'not/built'\n" + three_steps);
  const Finished done = in_tree("weft verify --json");
  EXPECT_EQ(done.code, 2);
  EXPECT_EQ(verdicts(done), "failed,prose passed,build passed,unit failed,smoke not-run");
  EXPECT_THAT(done.err, HasSubstr("not/built"));
}

TEST_F(Verify, LowDiskSpaceIsOnlyAWarning) {
  const Finished done = in_tree("TMPDIR=/proc weft verify --suite prose --json");
  EXPECT_EQ(done.code, 0);
  EXPECT_THAT(done.err, HasSubstr("warning: disk space is low"));
  EXPECT_EQ(query(done, "[report.disk_space.low, report.disk_space.available_bytes]"), "true,0");
}

TEST_F(Verify, TheLockKeepsOutOnlyAVerifierOfTheSameWorkTree) {
  prepare("git worktree add -q ../linked");
  const std::string inner = "weft verify --suite prose";
  write("tree/weft.toml", three_steps + check("same", inner) + check("plan", inner + " --plan") +
                              check("linked", "cd ../linked && " + inner));
  const Finished same = in_tree("weft verify --suite same");
  EXPECT_THAT(same.out, HasSubstr("another weft verify is running"));
  EXPECT_THAT(same.out, HasSubstr("check same: exited with status 2"));
  EXPECT_EQ(steps_of("weft verify --suite plan --suite linked"), "prose\n");
}

TEST_F(Verify, PassesOverASuiteForTargetsThatLackAFeature) {
  write("tree/weft.toml", three_steps +
                              "[suite.plain]\nkind = 'command'\nfiles = 'smoke/*.sh'\n"
                              "run = ['false']\ntags = ['!gpu']\n");
  EXPECT_EQ(steps_of("weft verify; echo $? >>$LOG"), everything + "0\n");
}

TEST_F(Verify, AKilledVerifierLeavesNoLockEvenWithItsCheckAlive) {
  write("tree/weft.toml", three_steps + check("fatal", "kill -KILL $PPID; sleep infinity"));
  EXPECT_EQ(steps_of("weft verify --suite fatal; echo $? >>$LOG; weft verify --suite prose"),
            "137\nprose\n");
}

TEST_F(Verify, AnInterruptionEndsTheStepAndIsReported) {
  const std::string interrupt = "echo $$ >../pid; kill -INT $PPID; exec sleep infinity";
  write("tree/weft.toml", three_steps + check("long", interrupt));
  write("tree/smoke/one.sh", interrupt);
  for (const auto& [options, expected] :
       {std::pair{"--suite long --suite smoke", "interrupted,long failed,smoke not-run"},
        std::pair{"--suite prose --suite smoke", "interrupted,prose passed,smoke failed"}}) {
    const Finished done = in_tree(std::string("weft verify --json ") + options +
                                  "; status=$?; test ! -e /proc/$(cat ../pid) && exit $status");
    EXPECT_EQ(done.code, 128 + SIGINT);
    EXPECT_EQ(verdicts(done), expected);
  }
}

}  // namespace
}  // namespace weft::runner
