#include <string>

#include "results.hpp"

namespace weft::runner {
namespace {

/// From `weft.toml` to a joined verdict, as in CI.
class Shards : public Results {
 protected:
  Shards() {
    configure("");
    write("targets.toml", "[targets.local]\n");
    for (const std::string name : {"one", "two", "three"}) write(name + ".sh", "true\n");
    write("Odd Name.sh", "echo why; exit 1\n");
    expect_green(weft({"lock"}));
  }

  void configure(const std::string& more) {
    write("weft.toml",
          "[suite.a]\nkind = 'command'\nfiles = '*.sh'\nrun = ['sh', '{file}']\n" + more);
  }
};

TEST_F(Shards, JoinIntoTheWholeRunUnderTheCasesOwnNames) {
  shell("for k in 1 2; do weft test --shard $k/2 --jsonl out/$k.jsonl; done");
  const Finished joined = aggregate({}, "--markdown report.md out/*.jsonl");
  expect_red(joined, "failure: local: a/Odd Name failed");
  EXPECT_THAT(joined.out, testing::EndsWith("local: 1 fail, 3 pass\nFailed\n"));
  EXPECT_THAT(joined.out, Not(HasSubstr("warning")));

  write("known-failures.txt", "a/Odd Name\n");
  const std::string excuse = "--known-failures known-failures.txt ";
  expect_green(aggregate({}, excuse + "out/*.jsonl"), "local: 3 pass, 1 xfail");
  expect_red(aggregate({}, excuse + "out/1.jsonl"), "in the lock file but not reported");
}

TEST_F(Shards, TheLockCheckComparesNamesAndOrder) {
  expect_green(weft({"lock", "--check"}));
  write("tests.lock", lock_head + "artifact_sha256 = 'aa'\n" + locked("a/two") +
                          locked("a/three", "'gpu'") + locked("a/gone"));
  const Finished check = weft({"lock", "--check"});
  EXPECT_EQ(check.code, 1);
  for (const char* difference : {"added: a/one", "removed: a/gone", "moved: a/two now comes after",
                                 R"(retagged: a/three, from ["gpu"] to [])"}) {
    EXPECT_THAT(check.out + check.err, HasSubstr(difference));
  }
}

}  // namespace
}  // namespace weft::runner
