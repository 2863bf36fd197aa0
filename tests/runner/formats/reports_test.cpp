#include <string>

#include "results.hpp"

namespace weft::runner {
namespace {

class Reports : public Results {
 protected:
  Reports() {
    write("tests.lock", lock_head + locked("a/one"));
    write("targets.toml", "[targets.x]\n");
  }

  /// Fails unless report.xml is well formed.
  std::string xpath(const std::string& expression) {
    const Finished xmllint = run({"xmllint", "--xpath", expression, "report.xml"});
    EXPECT_TRUE(xmllint.succeeded()) << xmllint.err;
    return std::string(trimmed(xmllint.out));
  }

  /// Locks this many cases, and returns a stream in which they all fail.
  std::string many_failures(int count, const std::string& fields) {
    std::string lock = lock_head, results;
    for (int number = 0; number < count; ++number) {
      lock += locked("a/" + std::to_string(number));
      results += result("a/" + std::to_string(number), "fail", fields);
    }
    write("tests.lock", lock);
    return stream("x", results);
  }
};

TEST_F(Reports, JunitShowsEverythingRedAsAFailureOrAnError) {
  std::string lock = lock_head, results;
  for (const std::string status : {"pass", "fail", "skipped", "deselected", "not-reached"}) {
    lock += locked("a/" + status);
    results += result("a/" + status, status, R"("duration-ms":1500)");
  }
  write("tests.lock", lock + locked("a/xfail") + locked("a/xpass") + locked("a/lost"));
  write("known.txt", "a/xfail\na/xpass\n");
  results += result("a/xfail", "fail") + result("a/xpass", "pass");
  aggregate({stream("x", results)}, "--known-failures known.txt --junit report.xml");

  EXPECT_EQ(xpath("//testcase[failure]/@name"), "name=\"a/fail\"\n name=\"a/xpass\"");
  EXPECT_EQ(xpath("//testcase[error]/@name"), "name=\"a/not-reached\"\n name=\"error 1\"");
  EXPECT_THAT(xpath("//testcase[@name='error 1']/error/@message"), HasSubstr("a/lost"));
  EXPECT_EQ(xpath("//testcase[not(*) and @time=1.5]/@name"), "name=\"a/pass\"");
  EXPECT_EQ(xpath("concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors, ' ', /*/@skipped)"),
            "8 2 2 3");
}

TEST_F(Reports, AnyBytesFromATestGiveValidJsonAndXml) {
  std::string noise =
      "\x1b[31m<red>\x1b[0m ]]> &amp; \xEF\xBF\xBE \xED\xA0\x80 \xC0\xAF \xF4\x90\x80\x80";
  for (int byte = 0; byte < 256; ++byte) noise += static_cast<char>(byte);
  write("noise", noise);
  write("cases/<\"&\xff\x01\nz.sh", "cat noise; exit 1\n");
  write("weft.toml", "[suite.a]\nkind = 'command'\nfiles = 'cases/*'\nrun = ['sh', '{file}']\n");

  for (const char* command :
       {"weft test --target x --jsonl x.jsonl --junit report.xml",
        "rm report.xml; weft lock && weft aggregate --lock tests.lock --targets targets.toml "
        "--junit report.xml x.jsonl"}) {
    EXPECT_EQ(shell(command).code, 1) << command;
    EXPECT_THAT(xpath("string(//failure)"), testing::StartsWith("<red> ]]> &amp; \uFFFD"));
    EXPECT_THAT(xpath("string(//testcase/@name)"),
                testing::MatchesRegex("a/<\"&\uFFFD\u2401[ \n]z"));
  }
}

TEST_F(Reports, MarkdownKeepsUsersTextInItsCell) {
  const std::string fields = R"j("label":"a/<b>","detail":"1 | 2\n# [x](y) `z`")j";
  aggregate({stream("x", result("a/one", "fail", fields))}, "--markdown report.md");
  EXPECT_THAT(read("report.md"), testing::StartsWith("# demo: failed\n"));
  EXPECT_THAT(read("report.md"),
              HasSubstr(R"(| x | a/\<b\> | failed: 1 \| 2 \# \[x\](y) \`z\` |)"));
}

TEST_F(Reports, MarkdownShowsHostsSideBySide) {
  write("tests.lock", lock_head + locked("todo/headless/add") + locked("todo/web/add"));
  aggregate({stream("x", result("todo/headless/add", "pass", R"("host":"headless")") +
                             result("todo/web/add", "fail", R"("host":"web")"))},
            "--markdown report.md");
  EXPECT_THAT(read("report.md"), HasSubstr("| Test | Target | headless | web |\n"));
  EXPECT_THAT(read("report.md"), HasSubstr("| todo/add | x | pass | fail |\n"));
}

TEST_F(Reports, MarkdownAndAnnotationsStayWithinGitHubsLimits) {
  env = {"GITHUB_ACTIONS=true"};
  const Finished done = aggregate(
      {many_failures(300, R"("detail":")" + std::string(5000, 'x') + '"')}, "--markdown report.md");
  EXPECT_LT(read("report.md").size(), std::size_t{1} << 20);
  EXPECT_THAT(read("report.md"), HasSubstr("And 100 more."));
  EXPECT_TRUE(done.out.contains("::error title=demo::250 cases more failed\n"));
}

TEST_F(Reports, AnnotationsEscapeUsersText) {
  const std::string failure = stream(
      "x", result("a/one", "fail",
                  R"("label":"a::b,c\n::notice::d","detail":"100%0A","replay":"weft test a",)"
                  R"("diagnostics":["::stop-commands::e","f\r::notice::g"])"));
  EXPECT_THAT(aggregate({failure}).out, Not(HasSubstr("::error")));

  env = {"GITHUB_ACTIONS=true"};
  const std::string annotation =
      "::error title=a%3A%3Ab%2Cc%0A%3A%3Anotice%3A%3Ad on x::a::b,c%0A::notice::d failed: "
      "100%250A%0A::stop-commands::e%0Af\u240D::notice::g%0Areplay: weft test a\n";
  const Finished done = aggregate({failure});
  EXPECT_THAT(done.out, testing::StartsWith(annotation));
  EXPECT_THAT(done.out, Not(HasSubstr("\n::")));

  const Finished json = aggregate({failure}, "--json");
  EXPECT_EQ(json.err, annotation);
  EXPECT_THAT(json.out, testing::StartsWith(R"({"targets":)"));
}

}  // namespace
}  // namespace weft::runner
