#include <weft/runner/process.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <string>
#include <system_error>

#include <gtest/gtest.h>

#include "spec/scratch.hpp"

namespace weft::runner {
namespace {

using namespace std::chrono_literals;
using Ending = Finished::Ending;

Finished shell(const std::string& script, std::chrono::milliseconds timeout = 10min) {
  return run_process({"/bin/sh", "-c", script}, timeout);
}

/// A named pipe for processes to hold open. Reading it ends only when all of them have gone.
class Lifeline {
 public:
  Lifeline() {
    mkfifo(path_.c_str(), S_IRWXU);
    reader_ = open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    fcntl(reader_, F_SETFL, 0);
  }
  ~Lifeline() { close(reader_); }

  std::string hold() const { return "exec 3>" + path_ + "; "; }

  bool is_let_go() const {
    char byte = 0;
    return read(reader_, &byte, 1) == 0;
  }

 private:
  Scratch scratch_;
  std::string path_ = scratch_.path("lifeline");
  int reader_ = -1;
};

TEST(Process, GivesItsStatusAndBothStreams) {
  const Finished process = shell("cat; echo out; echo err >&2; exit 3");
  EXPECT_EQ(describe_ending(process), "exited with status 3");
  EXPECT_EQ(process.out, "out\n");
  EXPECT_EQ(process.err, "err\n");
}

TEST(Process, NamesTheSignalThatKilledIt) {
  EXPECT_EQ(describe_ending(shell("kill -TERM $$")), "was killed by signal 15 (Terminated)");
}

TEST(Process, ThrowsIfItCannotStart) {
  const Scratch scratch;
  EXPECT_THROW(run_process({scratch.path("none")}, 10min), std::system_error);
}

TEST(Process, TimesOutWhetherSilentOrNot) {
  EXPECT_EQ(shell("exec tail -f /dev/null", 20ms).ending, Ending::timed_out);
  EXPECT_EQ(shell("exec yes", 20ms).ending, Ending::timed_out);
}

TEST(Process, KeepsOnlyTheEndOfAFlood) {
  const Finished process = shell("head -c 5000000 /dev/zero; echo end");
  EXPECT_EQ(process.out.size(), kept_output);
  EXPECT_TRUE(process.out.ends_with("end\n"));
}

TEST(Process, EndsAChildThatHoldsItsPipes) {
  const Lifeline lifeline;
  EXPECT_EQ(describe_ending(shell(lifeline.hold() + "tail -f /dev/null &")),
            "exited with status 0");
  EXPECT_TRUE(lifeline.is_let_go());
}

TEST(ProcessDeathTest, ARequestToStopEndsTheChildToo) {
  const Lifeline lifeline;
  EXPECT_EXIT(shell(lifeline.hold() + "kill -TERM $PPID; exec tail -f /dev/null"),
              testing::KilledBySignal(SIGTERM), "");
  EXPECT_TRUE(lifeline.is_let_go());
}

}  // namespace
}  // namespace weft::runner
