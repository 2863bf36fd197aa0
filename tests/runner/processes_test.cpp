// What becomes of tests that crash, hang, flood or leave things behind, and of a run that is cut
// off.

#include <csignal>

#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

class Processes : public SampleProject {
 protected:
  /// Starts a child that holds the test's pipes, and notes its id.
  static constexpr const char* leave_child = "sleep infinity & echo $! >>pids\n";

  /// Waits until the process has left the test's group.
  static constexpr const char* leave_daemon =
      "mkfifo $TMPDIR/left\n"
      "setsid sh -c 'echo $$ >>pids; echo >$TMPDIR/left; exec sleep infinity' &\n"
      "read _ <$TMPDIR/left\n";

  void expect_none_survives(std::size_t count) const {
    const Strings ids = lines(read("pids"));
    EXPECT_EQ(ids.size(), count);
    EXPECT_EQ(read("survivors"), "");
  }

  /// Looks for survivors as soon as `weft` has ended, before this test's own supervisor ends them.
  Finished test_and_look(const std::string& arguments) const {
    return shell(
        "weft test " + arguments + "; status=$?\n" +
        "for id in $(cat pids); do ! kill -0 $id 2>/dev/null || echo $id; done >survivors\n"
        "exit $status");
  }
};

TEST_F(Processes, EachEndingIsNamed) {
  add("pass", "echo quiet");
  add("status", "echo out; echo err >&2; exit 3");
  add("signal", "kill -KILL $$");
  add("skip", "echo first; echo no GPU; exit 77");
  const Finished run = test();
  EXPECT_THAT(run.out, AllOf(HasSubstr("FAIL s/status  exited with status 3"),
                             HasSubstr("\n  | out\n  | err\n  replay: "),
                             HasSubstr("FAIL s/signal  was killed by signal 9 (Killed)"),
                             HasSubstr("SKIP s/skip  no GPU"), Not(HasSubstr("quiet"))));
  EXPECT_EQ(verdict(run), "1: 1 passed, 2 failed, 1 skipped");
}

TEST_F(Processes, ATimeoutEndsASilentTestOrAFlood) {
  configure("[suite.s.case.silent]\ntimeout = 0.05\n[suite.s.case.flood]\ntimeout = 0.05\n");
  add("silent", hang);
  add("flood", "exec yes");
  add("then");
  EXPECT_EQ(verdict(test({"-j1", "--jsonl=r"})), "1: 1 passed, 2 failed, 0 skipped");
  EXPECT_THAT(read("r"), HasSubstr(R"({"limit-exceeded":"case-timeout"})"));
}

TEST_F(Processes, AChildThatHoldsThePipeIsEndedAndNamed) {
  add("a", leave_child);
  add("b", "! kill -0 $(cat pids)");
  const Finished run = test_and_look("-j1");
  EXPECT_THAT(run.out, HasSubstr("PASS s/a  left child processes running, which were ended"));
  EXPECT_EQ(verdict(run), "0: 2 passed, 0 failed, 0 skipped");
  expect_none_survives(1);
}

TEST_F(Processes, ADaemonDoesNotOutliveTheRun) {
  add("a", leave_daemon);
  EXPECT_THAT(test_and_look("").out, HasSubstr("had left their cases' groups were ended: 1"));
  expect_none_survives(1);
}

TEST_F(Processes, AnInterruptedRunEndsEverythingAndStillReports) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    write("pids", "");
    add("a");
    add("b", std::string("trap '' INT TERM HUP; echo $$ >>pids\n") + leave_child + leave_daemon +
                 "kill -" + std::to_string(signal) + " $PPID\n" + hang);
    add("c");
    const Finished run = test_and_look("-j1 --jsonl r --junit r.xml");
    EXPECT_EQ(verdict(run), std::to_string(128 + signal) + ": 1 passed, 0 failed, 0 skipped");
    EXPECT_THAT(statuses("r"), ElementsAre("s/a pass", "s/b not-reached", "s/c not-reached"));
    EXPECT_EQ(shell("xmllint --noout r.xml").code, 0);
    expect_none_survives(3);
    EXPECT_EQ(shell("ls tmp").out, "");
  }
}

TEST_F(Processes, ABudgetStopsTheRun) {
  add("a", hang);
  add("b");
  const Finished run = test({"-j1", "--budget=0.05", "--jsonl=r"});
  EXPECT_THAT(run.out, HasSubstr("NOT REACHED s/b  the run was out of budget"));
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(statuses("r"), ElementsAre("s/a not-reached", "s/b not-reached"));
}

TEST_F(Processes, FailFastStopsWhatIsRunning) {
  add("a", hang);
  add("b", "exit 1");
  add("c");
  EXPECT_EQ(test({"-j2", "--fail-fast", "--jsonl=r"}).code, 1);
  EXPECT_THAT(statuses("r"), ElementsAre("s/a not-reached", "s/b fail", "s/c not-reached"));
}

TEST_F(Processes, AFloodLeavesMemoryFlatAndShowsItsHeadAndTail) {
  const std::string peak =
      "sed -n 's/^VmHWM:[^0-9]*\\([0-9]*\\).*/\\1/p' /proc/$PPID/status >>peaks\n";
  add("a", peak + "echo head; yes | head -c 200000000; echo tail\n" + peak + "exit 1");
  const Finished run = test();
  EXPECT_THAT(run.out, AllOf(HasSubstr("  | head\n"), HasSubstr("  | tail\n")));
  EXPECT_LT(run.out.size(), 256 * 1024);
  const Strings kilobytes = lines(read("peaks"));
  EXPECT_LT(std::stoi(kilobytes.at(1)) - std::stoi(kilobytes.at(0)), 8 * 1024);
}

TEST_F(Processes, AnyBytesGiveValidReports) {
  add("<a&\"\xff>",
      R"(printf '\033[31mred\033[0m \377\376 \0 \1 ]]> </script> \357\277\277'; exit 1)");
  const Finished run = test({"--junit=r.xml", "--jsonl=r"});
  EXPECT_THAT(run.out, AllOf(HasSubstr("red \uFFFD\uFFFD"), Not(HasSubstr("\033"))));
  EXPECT_THAT(shell("xmllint --xpath 'string(//testcase)' r.xml").out, HasSubstr("]]> </script>"));
  EXPECT_EQ(statuses("r").size(), 1);
}

TEST_F(Processes, EachCaseHasItsOwnGroupAndFolder) {
  for (const char* name : {"a", "b"}) {
    add(name,
        "set -e; kill -0 -$$; [ -z \"$(ls -A $TMPDIR)\" ]; [ -z \"$(cat)\" ]\n"
        "mkdir -p $TMPDIR/shut/in; chmod 0 $TMPDIR/shut; echo $TMPDIR >>folders");
  }
  EXPECT_EQ(verdict(test()), "0: 2 passed, 0 failed, 0 skipped");
  const Strings folders = lines(read("folders"));
  EXPECT_NE(folders.at(0), folders.at(1));
  EXPECT_EQ(shell("ls tmp").out, "");
}

TEST_F(Processes, AFolderThatWasLeftEmptyComesBackUnderANewPath) {
  const std::string check = "set -e; [ $(stat -c %a $TMPDIR) = 700 ]; echo $TMPDIR >>folders\n";
  add("a", check);
  add("b", check + "[ ! -e $(head -1 folders) ]; chmod 777 $TMPDIR");
  add("c", check);
  EXPECT_EQ(verdict(test({"-j1"})), "0: 3 passed, 0 failed, 0 skipped");
  EXPECT_EQ(shell("ls tmp").out, "");
}

TEST_F(Processes, AReportSentToStandardOutputKeepsTheLog) {
  add("a", "true");
  shell(
      "echo before >log; weft test --junit /dev/stdout >>log; weft test --jsonl /dev/stdout >>log");
  EXPECT_THAT(read("log"),
              AllOf(HasSubstr("before"), HasSubstr("<testcase"), HasSubstr("1 passed")));
}

TEST_F(Processes, CasesInLinkedFoldersAreFoundOnce) {
  write("weft.toml", "[suite.s]\nkind = 'command'\nfiles = 'in/**/*.sh'\nrun = ['sh', '{file}']");
  write("in/a.sh", "true");
  write("out/b.sh", "false");
  shell("ln -s ../out in/linked; ln -s ../in out/back");
  EXPECT_EQ(verdict(test()), "1: 1 passed, 1 failed, 0 skipped");
}

TEST_F(Processes, KeepOutputKeepsWhatAPassPrintedAndWrote) {
  add("a", "echo said; echo wrote >$TMPDIR/file");
  EXPECT_THAT(test({"--keep-output"}).out, AllOf(HasSubstr("  | said\n"), HasSubstr(path("tmp/"))));
  EXPECT_EQ(shell("cat tmp/weft-*/a-*/file").out, "wrote\n");
}

TEST_F(Processes, AReaderThatGoesAwayChangesNoVerdict) {
  add("a", "yes | head -c 60000; exit 1");
  add("b");
  shell("{ weft test -j1 --jsonl r; echo $? >status; } | true");
  EXPECT_EQ(read("status"), "1\n");
  EXPECT_THAT(statuses("r"), ElementsAre("s/a fail", "s/b pass"));
}

TEST_F(Processes, ATerminalShowsWhatIsRunning) {
  // The test ends once its name has appeared on the terminal.
  add("waits", "until grep -q '0/1.*s/waits' terminal; do sleep 0.02; done");
  const Finished run = shell("TERM=xterm script -qefc 'weft test' terminal");
  EXPECT_THAT(run.out, EndsWith("1 passed, 0 failed, 0 skipped\r\n"));
}

}  // namespace
}  // namespace weft::runner
