#include <string>
#include <utility>

#include "results.hpp"

namespace weft::runner {
namespace {

using Examples = std::vector<std::pair<std::string, std::string>>;

const std::string two_cases = lock_head + locked("a/one") + locked("a/two");
const std::string one_passes = result("a/one", "pass");
const std::string both_pass = one_passes + result("a/two", "pass");

class Fold : public Results {
 protected:
  Fold() { write("tests.lock", two_cases); }

  Finished fold(const std::string& text) {
    write("results.jsonl", text);
    return shell("weft fold tests.lock --json <results.jsonl");
  }
};

TEST_F(Fold, CountsTheReferenceStreams) {
  const std::string folder = reference_folder();
  if (folder.empty()) GTEST_SKIP() << no_reference_data;
  env = {"DATA=" + folder};
  expect_red(shell(R"(weft fold "$DATA/sample.lock" --json <"$DATA/sample.jsonl")"),
             R"({"counts":{"pass":1,"fail":1,"skipped":1},"errors":[]})");
  for (const std::string name : {"fixture-deno", "fixture-wasmtime", "native", "sim"}) {
    expect_red(shell(R"(weft fold "$DATA/fixture.lock" --json <"$DATA"/)" + name + ".jsonl"),
               R"({"counts":{"pass":6,"fail":1,"not-applicable":1},"errors":[]})");
  }
}

TEST_F(Fold, TakesKeysInAnyOrderAndFieldsThatItDoesNotKnow) {
  expect_green(fold(stream("x", one_passes + R"({"new":[{}],"status":"skipped","case":"a/two",)"
                                             R"("provenance":{"new":1},"detail":null})"
                                             "\n\n")),
               R"({"counts":{"pass":1,"skipped":1},"errors":[]})");
}

TEST_F(Fold, TakesAByteOrderMarkAndCrlf) {
  write("tests.lock", with_bom_and_crlf(two_cases));
  expect_green(fold(with_bom_and_crlf(stream("x", both_pass))), R"({"pass":2})");
}

TEST_F(Fold, AFailureIsRedWhateverTheStreamSaysOfIt) {
  const std::string excused = result("a/two", "fail", R"("detail":"why","known-failure":"")");
  expect_red(fold(stream("x", one_passes + excused)), R"({"pass":1,"fail":1})");
  expect_red(shell("weft fold tests.lock <results.jsonl"), "failure: x: a/two failed: why\n");
}

TEST_F(Fold, WantsEachCaseOnceAndNothingElse) {
  expect_red(fold(stream("x", one_passes)), "1 case in the lock file but not reported: a/two");
  expect_red(fold(stream("x", both_pass + one_passes)), "1 case reported twice: a/one");
  expect_red(fold(stream("x", both_pass + result("a/three", "pass"))),
             "1 case not in the lock file: a/three");
}

TEST_F(Fold, ARepeatedCaseKeepsItsFailure) {
  const std::string failure = result("a/one", "fail");
  expect_red(fold(stream("x", failure + both_pass)), R"({"pass":1,"fail":1})");
  expect_red(fold(stream("x", both_pass + failure)), R"({"pass":1,"fail":1})");
}

TEST_F(Fold, WithoutTheLastLineTheRestAreNotReached) {
  expect_red(fold(first_line("x") + one_passes), R"({"pass":1,"not-reached":1})");
  expect_red(fold(first_line("x") + both_pass), "the stream is unterminated");
}

TEST_F(Fold, AStreamCutAtAnyByteIsUnterminated) {
  const std::string whole = stream("x", result("a/one", "pass", R"("detail":"é","seed":1.5)"));
  for (std::size_t size = 0; size < whole.size() - 1; ++size) {
    SCOPED_TRACE(whole.substr(0, size));
    expect_red(fold(whole.substr(0, size)), "the stream is unterminated");
  }
}

TEST_F(Fold, SetsAnUnknownStatusAside) {
  const Finished done = fold(stream("x", one_passes + result("a/two", "flaky")));
  expect_red(done, R"({"counts":{"pass":1},)");
  EXPECT_THAT(done.out, HasSubstr(R"(set aside, with the unknown status \"flaky\": a/two"]})"));
}

TEST_F(Fold, ARunErrorIsRed) {
  expect_red(fold(stream("x", both_pass + "{\"run-error\":\"no disk\"}\n")),
             "<stdin>:4: run error: no disk");
}

TEST_F(Fold, ARunOfNothingIsRed) {
  expect_red(fold(stream("x", result("a/one", "deselected") + result("a/two", "deselected"))),
             "no case ran");
  write("tests.lock", lock_head);
  expect_red(fold(stream("x", "")), "no case ran");
}

TEST_F(Fold, AnotherSuiteNameOrHashIsOnlyAWarning) {
  write("tests.lock", lock_head + "artifact_sha256 = 'aa'\n" + locked("a/one"));
  const Finished done = fold(R"({"component-test-results":"0.1","target":"x","run":{"segment":0},)"
                             R"("suite":{"name":"other","artifact-sha256":"bb"}})"
                             "\n" +
                             one_passes + segment_end);
  expect_green(done);
  EXPECT_THAT(done.err, HasSubstr(R"(name is "other", but "demo" in the lock file)"));
  EXPECT_THAT(done.err, HasSubstr(R"(hash is "bb", but "aa" in the lock file)"));
}

TEST_F(Fold, AGeneratedPrefixTakesItsListedCasesOrElseAny) {
  write("tests.lock", lock_head + "[[generated]]\nprefix = 'open'\n" +
                          "[[generated]]\nprefix = 'open/shut'\ncases = ['one']\n");
  const std::string listed = result("open/shut/one", "pass"), any = result("open/x/y", "pass");
  expect_green(fold(stream("x", listed + any)));
  expect_red(fold(stream("x", any)), "not reported: open/shut/one");
  expect_red(fold(stream("x", listed)), "no case was reported under the generated prefix open");
  for (const std::string name : {"open/shut/two", "opener/x", "open", "open/Bad", "open/.."}) {
    expect_red(fold(stream("x", listed + any + result(name, "pass"))),
               "not in the lock file: " + name);
  }
}

TEST_F(Fold, RefusesAMalformedStream) {
  const std::string start = first_line("x");
  const Examples examples = {
      {one_passes, "1: a results stream must start with"},
      {R"({"component-test-results":"0.2"})", R"(1: the version is "0.2")"},
      {first_line("x", ""), R"(1: the field "segment" is missing)"},
      {first_line("x", R"("segment":-1)"), R"(1: "segment" must be a whole number)"},
      {start + "\nstray output\n", "3: invalid JSON at byte 1"},
      {start + "{\"case\":\n" + segment_end, "2: the line ends before its JSON does"},
      {start + "[]\n", "2: each line must be a JSON object"},
      {start + "{}\n", "2: this line has none of"},
      {start + R"({"case":"a/one"})", R"(2: the field "status" is missing)"},
      {start + R"({"case":1,"status":"pass"})", R"(2: "case" must be a string)"},
      {start + result("a/one", "pass", R"("diagnostics":[1])"), R"(2: "diagnostics" must)"},
      {start + result("a/one", "pass", R"("duration-ms":1e999)"), "2: a number is too large"},
      {start + result("a/\xff", "pass"), "2: invalid JSON"},
      {start + R"({"segment-end":true})" + '\0' + one_passes, "2: this is not UTF-8 text"},
      {start + start, "2: a second stream starts here"},
      {start + segment_end + one_passes, "3: nothing may follow"}};
  for (const auto& [text, fault] : examples) {
    expect_refusal(fold(text), "<stdin>:" + fault);
  }
}

TEST_F(Fold, RefusesAMalformedLockFile) {
  const std::string generated = "[[generated]]\nprefix = 'a'\n";
  const Examples examples = {
      {"", "1: the key version is missing"},
      {"\nversion = '2'", R"(2: the version is "2")"},
      {"version = '0.1'", "1: the table [suite] is missing"},
      {lock_head + "<<<<<<< HEAD\n", "4: Error while parsing"},
      {lock_head + "[case]\n", "4: case must be a list of tables"},
      {lock_head + "[[case]]\n", "4: the key name is missing"},
      {lock_head + "[[case]]\nname = 1\n", "5: name must be a string"},
      {lock_head + locked("a/../b"), R"(5: "a/../b" is not a valid name)"},
      {lock_head + locked("a", "'!!x'"), R"(6: "!!x" is neither feature nor !feature)"},
      {lock_head + locked("a") + locked("a"), "8: a is listed twice"},
      {lock_head + "[[generated]]\nprefix = 'a_b'\n", R"(5: "a_b" is not a valid prefix)"},
      {lock_head + generated + generated, "7: a is listed twice"},
      {lock_head + locked("a/b") + generated + "cases = ['b']", "9: a/b is listed twice"}};
  for (const auto& [text, fault] : examples) {
    write("tests.lock", text);
    expect_refusal(fold(stream("x", both_pass)), "tests.lock:" + fault);
  }
  expect_refusal(weft({"fold", "absent.lock"}), "absent.lock: cannot read it");
}

}  // namespace
}  // namespace weft::runner
