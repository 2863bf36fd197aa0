// Command suites, and what weft.toml may say of any suite.

#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

using Commands = SampleProject;

TEST_F(Commands, AFileIsACaseWhateverItIsCalled) {
  for (const char* name : {"b", "a/deep", "Ünï code; touch pwned", "-x", "{tmp}"}) add(name);
  write("cases/.hidden.sh", "exit 1");
  EXPECT_THAT(listed(),
              ElementsAre("s/-x", "s/a/deep", "s/b", "s/{tmp}", "s/Ünï code; touch pwned"));
  EXPECT_EQ(verdict(test()), "0: 5 passed, 0 failed, 0 skipped");
  EXPECT_FALSE(has("pwned"));
}

TEST_F(Commands, AFileBesideTheProjectIsNeverAnOptionOrAProgram) {
  write("weft.toml", "[suite.s]\nkind = 'command'\nfiles = '*.t'\nrun = ['{file}', '{tmp}']");
  write("-n.t", "#!/bin/sh\n[ \"$1\" = \"$TMPDIR\" ]");
  EXPECT_EQ(verdict(test()), "0: 1 passed, 0 failed, 0 skipped");
}

TEST_F(Commands, AnEarlyExitWithoutTheCompletionLineFails) {
  configure("completion-line = 'all done'");
  add("early", "echo check failed; exit 0");
  add("part", "echo not all done");
  add("split", R"(printf 'all '; yes | head -c 0; printf 'done\r\n')");
  add("buried", "yes | head -c 300000; echo all done; yes | head -c 300000");
  add("unended", "printf 'all done'");
  add("then-fails", "echo all done; exit 1");
  const Finished run = test({"--jsonl=r"});
  EXPECT_THAT(run.out, HasSubstr("s/early  exited with status 0 without printing the line"));
  EXPECT_THAT(statuses("r"), ElementsAre("s/buried pass", "s/early fail", "s/part fail",
                                         "s/split pass", "s/then-fails fail", "s/unended pass"));
}

TEST_F(Commands, AControlMustSucceedAndPrintTheSame) {
  configure("control = ['sh', '{file}', 'control']");
  add("agrees", "echo same; echo $1 >&2");
  add("differs", "echo same; echo is $1");
  add("differs-unseen", "yes | head -c 300000; echo $1 | wc -m; yes | head -c 300000");
  add("control-fails", "[ -z \"$1\" ]");
  const Finished run = test();
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("at line 2:\n  |   run:     is\n  |   control: is control\n"),
                    HasSubstr("They differ in the part that was left out"),
                    HasSubstr("s/control-fails  the control: exited with status 1")));
  EXPECT_EQ(verdict(run), "1: 1 passed, 3 failed, 0 skipped");
}

TEST_F(Commands, ACommandThatLeavesOutItsFileIsWarnedOf) {
  add("a");
  add("b");
  EXPECT_THAT(test().out, Not(HasSubstr("warning")));
  write("weft.toml", "[suite.s]\nkind = 'command'\nfiles = 'cases/*'\nrun = ['sh']");
  EXPECT_THAT(test().out, HasSubstr("warning: suite s: run has no {file}"));
}

TEST_F(Commands, AProgramThatCannotStartFailsItsCases) {
  write("weft.toml", "[suite.s]\nkind = 'command'\nfiles = '*.toml'\nrun = ['no-such-program']");
  const Finished run = test();
  EXPECT_THAT(run.out, HasSubstr("FAIL s/weft  cannot run no-such-program: No such file"));
  EXPECT_EQ(run.code, 1);
}

TEST_F(Commands, AMissingPrerequisiteIsANamedSkipUnlessRequired) {
  configure(
      "needs = ['sh', 'weft.toml', '$SET', 'cases/']\nenv = {SET = '1'}\n"
      "[suite.s.case.b]\nneeds = ['no-such-program', '$UNSET', 'data/none', 'cases']");
  add("a");
  add("b");
  const std::string reason = "needs no-such-program, $UNSET, data/none, cases\n";
  const Finished run = test({"--skip-log=skips"});
  EXPECT_THAT(run.out, HasSubstr("SKIP s/b  " + reason));
  EXPECT_EQ(verdict(run), "0: 1 passed, 0 failed, 1 skipped");
  EXPECT_EQ(read("skips"), "s/b\t" + reason);

  write("known-failures.txt", "s/b\n");
  EXPECT_EQ(verdict(test({"--require-prerequisites"})), "1: 1 passed, 1 failed, 0 skipped");
}

TEST_F(Commands, ACaseOverridesItsSuite) {
  configure("env = {A = 'suite', B = 'suite'}\n[suite.s.case.'x/b']\nenv = {B = 'case'}");
  add("a", "[ $A$B = suitesuite ]");
  add("x/b", "[ $A$B = suitecase ]");
  EXPECT_EQ(verdict(test()), "0: 2 passed, 0 failed, 0 skipped");
}

TEST_F(Commands, JobsRunTogetherAndSerialCasesAlone) {
  configure("case.alone.serial = true\ncase.apart.serial = true");
  shell("mkfifo meeting; mkdir running");
  const auto while_running = [](const std::string& script) {
    return "set -e; touch running/$$; " + script + "; rm running/$$";
  };
  add("reader", while_running("read _ <meeting"));
  add("writer", while_running("echo >meeting"));
  for (const char* name : {"alone", "apart"}) {
    add(name, while_running("[ $(ls running) = $$ ]; sleep 0.05; [ $(ls running) = $$ ]"));
  }
  EXPECT_EQ(verdict(test({"-j4"})), "0: 4 passed, 0 failed, 0 skipped");
}

TEST_F(Commands, TheProjectIsFoundFromBelowAndHoweverItWasSaved) {
  write("é b/weft.toml",
        "\xEF\xBB\xBF\r\n[suite.s]\r\nkind = 'command'\r\n\r\nfiles = './t/*.sh'\r\n"
        "run = ['sh', '{file}']\r\n");
  write("é b/t/a.sh", "test -f weft.toml");
  EXPECT_EQ(shell("cd 'é b/t' && weft test").out, test({"--config", "é b/weft.toml"}).out);
  EXPECT_THAT(shell("cd 'é b/t' && weft test").out, HasSubstr("PASS s/a"));
}

TEST_F(Commands, AMalformedProjectIsRefusedWithItsLineAndCause) {
  add("a");
  const std::pair<const char*, const char*> cases[] = {
      {"timout = 3", "weft.toml:5: unknown key timout; did you mean timeout?"},
      {"timeout = 0", "weft.toml:5: timeout must be more than 0"},
      {"timeout = nan", "weft.toml:5: timeout must be more than 0"},
      {"timeout = '3'", "weft.toml:5: timeout must be a number"},
      {"control = 'sh x'", "weft.toml:5: control must be a list of strings"},
      {"control = []", "weft.toml:5: the key control is empty"},
      {"tags = ['GPU']", "weft.toml:5: the tag 'GPU' must be"},
      {"env = {A = 1}", "weft.toml:5: A must be a string"},
      {"\nserial = = 1", "weft.toml:6: "},
      {"[suite.s.case.aa]", "weft.toml:5: suite s has no case aa; did you mean a?"},
      {"[suite.s.case.a]\nrun = ['x']", "weft.toml:6: unknown key run"},
      {"[suites.t]", "weft.toml:5: unknown key suites; did you mean suite?"},
      {"[suite.t]", "weft.toml:5: the key kind is missing"},
      {"[suite.t]\nkind = 'gtets'", "weft.toml:6: unknown kind gtets; did you mean gtest?"},
      {"[suite.t]\nkind = 'gtest'\nprogram = 'p'\ncompletion-line = 'x'", ":8: unknown key"},
      {"[suite.t]\nkind = 'command'\nfiles = '*.no'\nrun = ['x']", ":5: suite t: no file matches"},
      {"[suite.t]\nkind = 'specs'\nfiles = 'x'\napp = 'x'\nhosts = ['tv']",
       ":9: 'tv' is not a host"},
      {"[check.c]\npaths = ['x']", "weft.toml:5: the key run is missing"},
  };
  for (const auto& [extra, cause] : cases) {
    configure(extra);
    const Finished run = test();
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(run.code, 2) << extra;
  }
}

TEST_F(Commands, TwoFilesCannotBeOneCase) {
  write("weft.toml", "[suite.s]\nkind = 'command'\nfiles = 'a.*'\nrun = ['true']");
  write("a.sh", "");
  write("a.py", "");
  EXPECT_EQ(verdict(test()), "2: weft: weft.toml:1: suite s: two cases are called s/a\n");
}

}  // namespace
}  // namespace weft::runner
