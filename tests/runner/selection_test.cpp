// Which cases run, and how a run is judged.

#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

class Selection : public SampleProject {
 protected:
  Selection() {
    for (const char* name : {"add", "add-more", "Net/Get It"}) add(name);
  }

  static constexpr const char* second_suite =
      "[suite.t]\nkind = 'command'\nfiles = 'weft.toml'\nrun = ['true']\n";
};

TEST_F(Selection, FiltersMatchWholeNamesFirst) {
  EXPECT_THAT(listed({"add"}), ElementsAre("s/add-more", "s/add"));
  EXPECT_THAT(listed({"s/add"}), ElementsAre("s/add"));
  EXPECT_THAT(listed({"cases/add.sh"}), ElementsAre("s/add"));
  EXPECT_THAT(listed({"Get It", "*more"}), ElementsAre("s/Net/Get It", "s/add-more"));
  EXPECT_EQ(verdict(test({"s/add", "--jsonl=r"})), "0: 1 passed, 0 failed, 0 skipped");
  EXPECT_THAT(statuses("r"), ElementsAre("s/add pass", "s/add-more deselected", EndsWith("ted")));
}

TEST_F(Selection, NothingToRunIsNeverGreen) {
  EXPECT_EQ(verdict(test({"add", "typo"})),
            "2: weft: no case matches 'typo'; --list shows them all\n");
  EXPECT_EQ(verdict(test({"--suite=z"})), "2: weft: there is no suite z; did you mean s?\n");
  for (const char* option : {"--shard=4/4", "--rerun-failed", "--shard=0/2", "--shard=3/2",
                             "--shard=1", "--shard=1/2x", "-j0", "--budget=0", "--bogus"}) {
    EXPECT_EQ(test({option}).code, 2) << option;
  }
  EXPECT_EQ(test({"--config", ""}).code, 2);
  add("add", "exit 77");
  const Finished run = test({"s/add"});
  EXPECT_THAT(run.out, HasSubstr("error: every selected case was skipped"));
  EXPECT_EQ(verdict(run), "2: 0 passed, 0 failed, 1 skipped");
}

TEST_F(Selection, AFaultOfSetUpLeavesNoEarlierReport) {
  write("interrupts", "#!/bin/sh\nkill $PPID\n" + std::string(hang));
  const std::pair<std::string, std::string> faults[] = {
      {"typo", "no case matches"},
      {"--config=none.toml", "none.toml: cannot read it"},
      {"--gtest=interrupts", "stopped before any test had run"}};
  for (const auto& [argument, cause] : faults) {
    ASSERT_EQ(test({"--jsonl=r", "--junit=r.xml", "--html=r.html"}).code, 0);
    EXPECT_NE(test({"--jsonl=r", "--junit=r.xml", "--html=r.html", argument}).code, 0);
    for (const char* report : {"r", "r.xml", "r.html"}) {
      EXPECT_THAT(read(report), AllOf(HasSubstr(cause), Not(HasSubstr("s/add")))) << report;
    }
  }
}

TEST_F(Selection, AReportThatCannotBeWrittenFailsTheRunButNotTheOthers) {
  const Finished run = test({"--junit=weft.toml/r.xml", "--html=r.html"});
  EXPECT_EQ(verdict(run), "2: 3 passed, 0 failed, 0 skipped");
  EXPECT_TRUE(has("r.html"));
}

TEST_F(Selection, IgnoredCasesAreNamedAndRunOnRequest) {
  configure("case.add.ignored = 'slow'");
  EXPECT_THAT(test().out, HasSubstr("SKIP s/add  ignored as slow"));
  EXPECT_EQ(verdict(test({"--ignored"})), "0: 3 passed, 0 failed, 0 skipped");
  EXPECT_EQ(verdict(test({"--ignored", "slow"})), "0: 1 passed, 0 failed, 0 skipped");
}

TEST_F(Selection, TagsOutrankFilters) {
  configure("case.add.tags = ['gpu']\ncase.add-more.tags = ['!gpu']");
  test({"--jsonl=r", "s/add"});
  EXPECT_THAT(statuses("r"), ElementsAre("s/add pass", "s/add-more not-applicable", testing::_));
  test({"--jsonl=r", "--missing", "gpu", "more"});
  EXPECT_THAT(statuses("r"), ElementsAre("s/add not-applicable", "s/add-more pass", testing::_));
}

TEST_F(Selection, TheReplayCommandRunsJustThatCase) {
  configure("ignored = 'all'");
  add("it's \"$odd\"", "exit 1");
  add("it's \"$odd\" too");
  const std::string out = shell("cd cases && weft test --config ../weft.toml --ignored").out;
  const std::string replay = lines(out.substr(out.find("replay: ") + 8)).front();
  EXPECT_EQ(verdict(shell("cd cases && " + replay)), "1: 0 passed, 1 failed, 0 skipped");
}

TEST_F(Selection, FailuresAreRememberedUntilTheyPass) {
  add("add", "test -f one");
  add("add-more", "test -f two");
  test();
  write("one", "");
  test({"Get"});
  EXPECT_EQ(verdict(test({"--rerun-failed"})), "1: 1 passed, 1 failed, 0 skipped");
  EXPECT_THAT(listed({"--rerun-failed"}), ElementsAre("s/add-more"));
}

TEST_F(Selection, KnownFailuresRatchet) {
  const std::string list = "\xEF\xBB\xBF# header\r\ns/add  # flaky disk\r\n\r\ns/Net/Get It\r\n";
  write("known-failures.txt", list);
  add("add", "exit 1");
  EXPECT_THAT(test({"add"}).out, HasSubstr("XFAIL s/add  a known failure: flaky disk"));
  EXPECT_EQ(verdict(test({"add"})), "0: 1 passed, 0 failed, 0 skipped");
  EXPECT_EQ(verdict(test()), "1: 1 passed, 1 failed, 0 skipped");
  EXPECT_EQ(read("known-failures.txt"), list);

  add("add-more", "exit 1");
  EXPECT_EQ(verdict(test({"--update-known-failures"})), "1: 1 passed, 1 failed, 0 skipped");
  EXPECT_EQ(read("known-failures.txt"), "\xEF\xBB\xBF# header\r\ns/add  # flaky disk\r\n\r\n");

  write("known-failures.txt", "\ns/gone\n");
  EXPECT_THAT(test().out, HasSubstr("warning: known-failures.txt:2: there is no case s/gone"));
}

TEST_F(Selection, ShardsCoverEachCaseOnceAndJoin) {
  for (int number = 0; number < 8; ++number) add("n" + std::to_string(number));
  configure("case.n1.needs = ['$HERE']\ncase.n2.ignored = 'slow'");
  write("targets.toml", "version = '0.1'\n[targets.local]\n");
  ASSERT_EQ(weft({"lock"}).code, 0);
  const Strings before = listed({"--shard=2/3"});
  env.emplace_back("HERE=1");
  EXPECT_EQ(listed({"--shard=2/3"}), before);

  for (const std::string shard : {"1", "2", "3"}) {
    EXPECT_EQ(test({"--shard=" + shard + "/3", "--jsonl=r" + shard, "s/n"}).code, 0);
  }
  const std::string aggregate = "weft aggregate --lock tests.lock --targets targets.toml r1 r2";
  const Finished joined = shell(aggregate + " r3");
  EXPECT_EQ(joined.code, 0) << joined.out << joined.err;
  EXPECT_EQ(shell(aggregate).code, 1);
}

TEST_F(Selection, CostsBalanceShards) {
  add("slow");
  write("test-costs.txt", "s/slow 900\r\ns/add 10 # fast\ns/add-more 20\n");
  EXPECT_THAT(listed({"--shard=1/2"}), ElementsAre("s/slow"));
  EXPECT_EQ(listed({"--shard=2/2"}).size(), 3);

  add("new");
  test({"--update-costs", "new"});
  EXPECT_THAT(read("test-costs.txt"), AllOf(HasSubstr("\ns/new "), HasSubstr("\ns/slow 900\n")));
  write("test-costs.txt", "\ns/slow 1.5\n");
  EXPECT_THAT(test().err, HasSubstr("test-costs.txt:2: expected a case's name, then whole"));
}

TEST_F(Selection, TheLockFileNoticesACaseThatWentMissing) {
  EXPECT_EQ(weft({"lock", "--check"}).code, 1);
  EXPECT_EQ(weft({"lock"}).out, "Wrote 3 cases to tests.lock\n");
  EXPECT_EQ(weft({"lock", "--check"}).code, 0);
  shell("rm cases/add.sh");
  const Finished check = weft({"lock", "--check"});
  EXPECT_THAT(check.out, HasSubstr("s/add"));
  EXPECT_EQ(check.code, 1);
  EXPECT_THAT(test().out, HasSubstr("warning: tests.lock is out of date"));

  configure("case.add-more.tags = ['gpu']");
  EXPECT_THAT(weft({"lock"}).err, HasSubstr("the feature gpu needs a case tagged !gpu"));
}

TEST_F(Selection, ASuiteThatIsLeftOutIsStillAccountedFor) {
  configure(second_suite);
  weft({"lock"});
  shell("rm -r cases");
  EXPECT_EQ(verdict(test({"--suite=t", "--jsonl=r"})), "0: 1 passed, 0 failed, 0 skipped");
  EXPECT_EQ(shell("weft fold tests.lock <r").code, 0);

  configure(std::string("needs = ['cases/']\n") + second_suite);
  EXPECT_EQ(verdict(test()), "0: 1 passed, 0 failed, 3 skipped");
  EXPECT_THAT(weft({"lock"}).err, HasSubstr("cannot list s/all without cases/"));
}

}  // namespace
}  // namespace weft::runner
