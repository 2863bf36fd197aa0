#include <string>
#include <utility>

#include "results.hpp"

namespace weft::runner {
namespace {

const std::string three_cases =
    lock_head + locked("a/plain") + locked("a/uses", "'gpu'") + locked("a/declines", "'!gpu'");
const std::string two_targets = R"([features.gpu]
kind = "gated"
[targets.big]
[targets.small]
missing-features = ["gpu"]
)";

std::string results(const std::string& plain, const std::string& uses,
                    const std::string& declines) {
  return result("a/plain", plain) + result("a/uses", uses) + result("a/declines", declines);
}

/// The streams of a target with the feature and of one without, given what became of `a/plain`.
std::string big(const std::string& plain = "pass", const std::string& more = "") {
  return stream("big", results(plain, "pass", "not-applicable") + more);
}
std::string small(const std::string& plain = "pass", const std::string& more = "") {
  return stream("small", results(plain, "not-applicable", "pass") + more);
}

std::string shard(int segment, const std::string& results) {
  return first_line("big", R"("segment":)" + std::to_string(segment)) + results + segment_end;
}

std::string expected_on_small(const std::string& name) {
  return "[[targets.small.expected-fail]]\ncase = '" + name +
         "'\nreason = 'slow'\ntracking = 'T1'\n";
}

class Aggregate : public Results {
 protected:
  Aggregate() {
    write("tests.lock", three_cases);
    extend_manifest("");
  }

  void extend_manifest(const std::string& more) { write("targets.toml", two_targets + more); }
};

TEST_F(Aggregate, CountsTheReferenceStreams) {
  const std::string folder = reference_folder();
  if (folder.empty()) GTEST_SKIP() << no_reference_data;
  expect_green(
      weft({"aggregate", "--lock", folder + "fixture.lock", "--targets", folder + "targets.toml",
            "--json", "--markdown", "matrix.md", folder + "native.jsonl", folder + "sim.jsonl"}),
      R"({"targets":{"native":{"pass":6,"not-applicable":1,"xfail":1},)"
      R"("sim":{"pass":6,"not-applicable":1,"xfail":1}},"errors":[],)");
  const std::string reference = read_text(folder + "matrix.md");
  EXPECT_THAT(read("matrix.md"), HasSubstr(lines_of(reference).at(4)));
}

TEST_F(Aggregate, JoinsTargetsInAnyOrder) {
  EXPECT_EQ(aggregate({small("skipped"), big()}, "--json").out,
            R"({"targets":{"big":{"pass":2,"not-applicable":1},)"
            R"("small":{"pass":1,"skipped":1,"not-applicable":1}},"errors":[],"warnings":[]})"
            "\n");
  expect_green(aggregate({big(), small()}), "big: 1 N/A, 2 pass\nsmall: 1 N/A, 2 pass\nPassed\n");
}

TEST_F(Aggregate, JudgesCoverageOverAllOfATargetsShards) {
  const std::string first = shard(1, result("a/plain", "pass") + result("a/uses", "pass"));
  const std::string second = shard(2, result("a/declines", "not-applicable"));
  expect_green(aggregate({second, small(), first, shard(3, "")}));
  expect_red(aggregate({second, small()}),
             "big: 2 cases in the lock file but not reported: a/plain, a/uses");
  const Finished repeated = aggregate({first, second, second, small()});
  expect_red(repeated, "big: 1 case reported twice: a/declines");
  EXPECT_THAT(repeated.out, HasSubstr("warning: 3.jsonl: segment 2 is also in 2.jsonl"));
}

TEST_F(Aggregate, ALostShardIsOneError) {
  std::string lock = three_cases;
  for (int number = 1; number <= 500; ++number) lock += locked("b/" + std::to_string(number));
  write("tests.lock", lock);
  expect_red(aggregate({big(), small()}), "b/9, b/10 and 490 more\n");
}

TEST_F(Aggregate, HoldsFeaturesToTheManifest) {
  extend_manifest("[features.wasm]\nkind = 'structural'\n");
  expect_green(aggregate({big(), small()}));
  write("tests.lock", three_cases + locked("a/x", "'net'") + locked("a/y", "'wasm'"));
  const Finished done = aggregate({big(), small()});
  expect_red(done, "1 case tagged with the undeclared feature net: a/x");
  expect_red(done, "1 case tagged with the structural feature wasm: a/y");

  write("tests.lock", three_cases);
  extend_manifest("[features.net]\nkind = 'gated'\n");
  expect_red(aggregate({big(), small()}), "targets.toml:6: no tag uses the gated feature net");
  extend_manifest("[targets.tiny]\noptional = true\nmissing-features = ['net']\n");
  expect_red(aggregate({big(), small()}), "targets.toml:8: tiny lacks the undeclared feature net");
}

TEST_F(Aggregate, ACaseMustApplySomewhere) {
  write("targets.toml", "[features.gpu]\nkind = 'gated'\n[targets.big]\n");
  expect_red(aggregate({big()}), "1 case applicable to no target: a/declines");
}

TEST_F(Aggregate, WantsEveryRequiredTargetAndNoOther) {
  expect_red(aggregate({big(), small(), stream("tiny", "")}), R"(3.jsonl: unknown target "tiny")");
  expect_red(aggregate({big()}), "small: this required target has no results");
}

TEST_F(Aggregate, AnOptionalTargetMayBeAbsentButNotFail) {
  extend_manifest("optional = true\n");
  expect_green(aggregate({big()}), "warning: small: this optional target has no results");
  expect_red(aggregate({big(), small("fail")}), "small: a/plain failed");
}

TEST_F(Aggregate, AStreamMustEndAndHaveNoRunError) {
  const Finished cut = aggregate({big(), first_line("small") + result("a/plain", "pass")});
  expect_red(cut, "2.jsonl: the stream is unterminated");
  expect_red(cut, "small: 2 not-reached, 1 pass");
  expect_red(aggregate({big(), small(), ""}), "3.jsonl: the stream is unterminated");
  expect_red(aggregate({big(), small("pass", "{\"run-error\":\"no disk\"}\n")}),
             "small: 2.jsonl:5: run error: no disk");
}

TEST_F(Aggregate, GeneratedCasesMustBeTheSameOnEachTarget) {
  write("tests.lock", three_cases + "[[generated]]\nprefix = 'made'\n");
  const std::string one = result("made/1", "pass"), two = result("made/2", "pass");
  expect_green(aggregate({big("pass", one + two), small("pass", two + one)}));
  expect_red(aggregate({big("pass", one), small("pass", one + two)}),
             "big: 1 case generated on another target but not reported: made/2");
  expect_red(aggregate({big("pass", one), shard(2, two), small("pass", one + two)}),
             "a segment between 0 and 2 is missing");
}

TEST_F(Aggregate, AStatusMustAgreeWithTheTags) {
  for (const std::string status : {"pass", "fail", "skipped", "deselected"}) {
    expect_red(aggregate({big(), stream("small", results("pass", status, "pass"))}),
               "small: 1 case reported as " + status + " though excluded by the tag gpu: a/uses");
  }
  expect_red(aggregate({stream("big", results("pass", "pass", "pass")), small()}),
             "though excluded by the tag !gpu: a/declines");
  expect_red(aggregate({big("not-applicable"), small()}), "though excluded by no tag: a/plain");
}

TEST_F(Aggregate, ReclassifiesAStreamThatKnowsNothingOfTags) {
  const std::string start = first_line("small", R"("segment":0,"scheduling":"none")");
  expect_green(aggregate({big(), start + results("pass", "fail", "pass") + segment_end}),
               "small: 1 N/A, 2 pass");
  expect_red(aggregate({big(), start + results("fail", "fail", "pass") + segment_end}),
             "small: 1 fail, 1 N/A, 1 pass");
}

TEST_F(Aggregate, AnExpectedFailureExcusesOnlyAFailureOnItsTarget) {
  extend_manifest(expected_on_small("a/plain"));
  expect_green(aggregate({big(), small("fail")}, "--json"),
               R"("small":{"pass":1,"not-applicable":1,"xfail":1})");
  expect_red(aggregate({big("fail"), small("fail")}, "--json"),
             R"("errors":["big: a/plain failed"])");
  expect_red(aggregate({big(), small()}),
             "small: a/plain passed, but is listed as an expected failure: slow (T1)");
  expect_red(aggregate({big(), small("not-reached")}), "small: 1 case not reached: a/plain");
}

TEST_F(Aggregate, AnExpectedFailureMustNameACaseThatApplies) {
  extend_manifest(expected_on_small("a/gone") + expected_on_small("a/uses"));
  const Finished done = aggregate({big(), small()});
  expect_red(done, "targets.toml:7: the expected failure a/gone names no case");
  expect_red(done, "targets.toml:11: the expected failure a/uses does not apply to small");
}

TEST_F(Aggregate, KnownFailuresExcuseOnEveryTarget) {
  const std::string option = "--known-failures known.txt";
  write("known.txt", "# A comment\na/plain  # slow\n");
  expect_green(aggregate({big("fail"), small("fail")}, option), "big: 1 N/A, 1 pass, 1 xfail");
  expect_red(aggregate({big("fail"), small()}, option), "small: a/plain passed, but is listed");
  expect_red(aggregate({big("fail"), small("not-reached")}, option), "1 case not reached");
  write("known.txt", "\na/gone\n");
  expect_red(aggregate({big(), small()}, option), "known.txt:2: the known failure a/gone names no");
}

TEST_F(Aggregate, TakesAByteOrderMarkAndCrlf) {
  write("targets.toml", with_bom_and_crlf(two_targets));
  write("known.txt", with_bom_and_crlf("a/plain\n"));
  expect_green(
      aggregate({with_bom_and_crlf(big("fail")), small("fail")}, "--known-failures known.txt"));
}

TEST_F(Aggregate, WarnsOfAKeyThatItDoesNotKnow) {
  extend_manifest("optinal = true\n");
  expect_green(aggregate({big(), small()}),
               "warning: targets.toml:6: ignored the key optinal; did you mean optional?");
}

TEST_F(Aggregate, RefusesAMalformedManifest) {
  const std::string excuse = "[[targets.small.expected-fail]]\ncase = 'a/plain'\n";
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"", "1: there is no [targets.NAME] table"},
           {"version = '2'\n" + two_targets, R"(1: the version is "2")"},
           {two_targets + "[targets.big]\n", "6: Error while parsing"},
           {two_targets + "optional = 'yes'\n", "6: optional must be true or false"},
           {"[targets.a]\nmissing-features = 'gpu'\n", "2: missing-features must be a list"},
           {two_targets + "[features.net]\n", "6: the key kind is missing"},
           {two_targets + "[features.net]\nkind = 'soft'\n", R"(7: kind must be "gated" or)"},
           {two_targets + "[features.Net]\n", R"(6: "Net" is not lower-case words)"},
           {two_targets + excuse + "reason = ' '\n", "8: reason must not be empty"},
           {two_targets + excuse + "reason = 'slow'\n", "6: the key tracking is missing"},
           {two_targets + expected_on_small("a/plain") + expected_on_small("a/plain"),
            "11: a/plain is listed twice"}}) {
    write("targets.toml", text);
    expect_refusal(aggregate({big(), small()}), "targets.toml:" + fault);
  }
}

TEST_F(Aggregate, RefusesAStreamThatItCannotReadAndLeavesNoEarlierReport) {
  write("report.xml", "earlier");
  expect_refusal(aggregate({big(), small("pass", "stray output\n")}, "--junit report.xml"),
                 "2.jsonl:5: invalid JSON");
  expect_refusal(aggregate({big(), small()}, "absent.jsonl"), "absent.jsonl: cannot read it");
  expect_refusal(aggregate({big(), small()}, "."), ".: cannot read it");
  EXPECT_THAT(read("report.xml"), HasSubstr("2.jsonl:5: invalid JSON"));
}

}  // namespace
}  // namespace weft::runner
