#include <weft/spec/parse.hpp>

#include <string>

#include <gmock/gmock.h>

#include "spec/scratch.hpp"

namespace weft::spec {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The steps start at line 2, column 1.
std::string with_steps(const std::string& steps) { return "(test \"t\" (steps\n" + steps + "))"; }

std::string outcome(const std::expected<Spec, ParseError>& parsed) {
  if (parsed) return "parsed";
  const auto& [position, message] = parsed.error();
  return std::to_string(position.line) + ":" + std::to_string(position.column) + ": " + message;
}

std::string error_in(const std::string& source) { return outcome(parse(source)); }
std::string error_in_step(const std::string& step) { return error_in(with_steps(step)); }
Step step_of(const std::string& step) { return parse(with_steps(step)).value().steps.at(0); }

TEST(Parse, ReadsATestAndWhereItsStepsAre) {
  const Spec spec = parse(R"(; A comment (with "quotes
(test "adds; then checks" (setup)
  (steps
    (click   (role button :name "Add")) ; more
    (expect-count (within (test-id "list") (nth 2 (text "é"))) 0) (mark-metrics))))")
                        .value();

  EXPECT_EQ(spec.name, "adds; then checks");
  ASSERT_EQ(spec.steps.size(), 3);
  EXPECT_EQ(spec.steps[0].source, R"((click (role button :name "Add")))");
  EXPECT_EQ(spec.steps[0].position, Position(4, 5));
  EXPECT_EQ(spec.steps[0].get<Locator>(0).value, "button");
  EXPECT_EQ(spec.steps[0].get<Locator>(0).name, "Add");
  EXPECT_EQ(spec.steps[1].get<Locator>(0).operands.at(1).ordinal, 2);
  EXPECT_EQ(spec.steps[2].position, Position(5, 67)) << "columns count characters, not bytes";
}

TEST(Parse, ReadsEveryEscape) {
  EXPECT_EQ(step_of(R"((type "\n\r\t\\\""))").get<std::string>(0), "\n\r\t\\\"");
}

TEST(Parse, AByteOrderMarkAndCrlfChangeNothing) {
  const Spec spec = parse("\xEF\xBB\xBF(test \"t\" ; c\r\n (steps (type \"a\r\nb\")))\r\n").value();
  EXPECT_EQ(spec.position, Position(1, 1));
  EXPECT_EQ(spec.steps.at(0).position, Position(2, 9));
  EXPECT_EQ(spec.steps.at(0).get<std::string>(0), "a\nb");
}

TEST(Parse, ANoBreakSpaceSeparatesFormsAndStaysInStrings) {
  const Spec spec = parse(with_steps("(type\u00A0\"a\u00A0b\")")).value();
  EXPECT_EQ(spec.steps.at(0).get<std::string>(0), "a\u00A0b");
}

TEST(Parse, ACommentEndsAtALoneCarriageReturn) {
  EXPECT_EQ(parse(with_steps("(mark-metrics) ; c\r(mark-metrics)\n")).value().steps.size(), 2);
}

TEST(Parse, ReadsChords) {
  const auto chord = [](const std::string& text) {
    return step_of("(press \"" + text + "\")").get<Chord>(0);
  };
  EXPECT_EQ(chord("ctrl+shift+p"), Chord("P", Chord::control | Chord::shift));
  EXPECT_EQ(chord("Alt+Meta+arrowleft"), Chord("ArrowLeft", Chord::alt | Chord::meta));
  EXPECT_EQ(chord("ctrl++"), Chord("+", Chord::control));
  EXPECT_EQ(chord("+"), Chord("+", 0));
  EXPECT_EQ(chord("space"), Chord(" ", 0));
  EXPECT_EQ(chord("é"), Chord("é", 0));
}

TEST(Parse, OffersTheNearestSpelling) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((clcik (text "a")))", "2:2: unknown step clcik; did you mean click?"},
      {R"((expect_text (text "a") "a"))",
       "2:2: unknown step expect_text; did you mean expect-text?"},
      {R"((click (testid "a")))", "2:9: unknown locator testid; did you mean test-id?"},
      {R"((click (role buton)))", "2:14: unknown role buton; did you mean button?"},
      {R"((click (role link :nam "a")))", "2:19: unknown field :nam; did you mean :name?"},
      {"(expect-metric-delta row_moved 1)",
       "2:22: unknown metric row_moved; did you mean rows_moved?"},
      {R"((expect-checked (text "a") True))", "2:28: unknown boolean True; did you mean true?"},
      {R"((press "crtl+a"))", "2:8: unknown modifier crtl; did you mean ctrl?"},
      {R"((press "Entr"))", "2:8: unknown key Entr; did you mean Enter?"},
  };
  for (const auto& [step, error] : cases) EXPECT_EQ(error_in_step(step), error);
  EXPECT_EQ(error_in(R"((tset "t"))"), "1:2: unknown form tset; did you mean test?");
  EXPECT_EQ(error_in(R"((test "t" (step)))"), "1:12: unknown section step; did you mean steps?");
}

TEST(Parse, RefusesWrongArguments) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((fill (label "a")))", R"(2:1: missing "text"; write (fill LOCATOR "text"))"},
      {R"((click (role link :name)))", R"(2:8: missing "name"; write (role ROLE [:name "name"]))"},
      {R"((click (role link :name "a" :name "a")))", "2:29: the field :name is repeated"},
      {R"((click (role link "a")))", R"(2:19: unexpected argument "a"; write (role ROLE)"},
      {"(mark-metrics 1)", "2:15: unexpected argument 1; write (mark-metrics)"},
      {R"((click "Save"))", "2:8: expected a locator"},
      {"(click ())", "2:8: expected a locator"},
      {R"((click (role "button")))", "2:14: expected an unquoted role"},
      {"(type “a”)", "2:7: expected a string in double quotes, but found “a”"},
      {R"((click (nth 0 (text "a"))))", "2:13: expected a whole number, counting from 1"},
      {R"((shortcut (text "a") "s" 16))", "2:26: expected a sum of Control 1"},
      {R"((key-down (text "a") "" false))", "2:22: expected a key"},
      {R"((press "ctrl+"))", "2:8: the key is missing"},
      {"click", "2:1: expected a step"},
  };
  for (const auto& [step, error] : cases) EXPECT_THAT(error_in_step(step), StartsWith(error));
}

TEST(Parse, TakesOnlyPlainNumbers) {
  for (const std::string number : {"-1", "+1", "01", "1.0", "1x", "\"1\"", "9223372036854775808"}) {
    EXPECT_EQ(error_in_step("(expect-count (text \"a\") " + number + ")"),
              "2:26: expected a whole number, 0 or more, but found " + number);
  }
  EXPECT_EQ(step_of("(expect-metric-delta retained_bytes_delta -64)").get<std::int64_t>(1), -64);
}

TEST(Parse, RefusesAFileOfTheWrongShape) {
  const std::pair<std::string, std::string> cases[] = {
      {"; nothing", "1:1: the file holds no (test"},
      {"(test)", "1:1: the test's name is missing"},
      {"(test (steps (mark-metrics)))", "1:7: expected the test's name"},
      {R"((test "t"))", "1:1: the test's (steps ...) is missing"},
      {R"((test "t" (steps)))", "1:11: a test needs at least one step"},
      {R"((test "t" (setup) (setup)))", "1:20: (setup ...) is repeated"},
      {R"((test "t" (mark-metrics)))", "1:12: mark-metrics belongs in (steps ...)"},
      {R"((test "t" (setup (mark-metrics))))", "1:19: mark-metrics belongs in (steps ...)"},
      {with_steps("(initial-online online)"), "2:2: initial-online belongs in (setup ...)"},
      {with_steps("(mark-metrics)") + "\n(test)", "3:1: a file holds one test"},
      {"(test\n  (steps", "2:3: this ( is never closed"},
      {"(test))", "1:7: this ) closes nothing"},
      {"(test \"t)\n", "1:7: this string is never closed"},
      {R"((test "\x"))", "1:8: unknown escape"},
      {R"((test "\)", "1:8: unknown escape"},
  };
  for (const auto& [source, error] : cases) EXPECT_THAT(error_in(source), StartsWith(error));
}

TEST(Parse, RefusesWhatIsNotUtf8) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\xE9 "s, "\xC0\xAF"s, "\xED\xA0\x80"s, "\xF0\x9F"s, "\0"s}) {
    EXPECT_THAT(error_in("(test \"" + bytes), StartsWith("1:8: this is not UTF-8"));
  }
}

TEST(Parse, HoldsWindowStepsToTheirTypes) {
  EXPECT_EQ(
      error_in_step(R"((resize 1 8192) (screenshot "é 2.png") (expect-box (text "a") :y -4))"),
      "parsed");
  EXPECT_THAT(error_in_step("(resize 0 600)"), StartsWith("2:9: expected whole pixels"));
  EXPECT_THAT(error_in_step("(resize 800 8193)"), StartsWith("2:13: expected whole pixels"));
  EXPECT_THAT(error_in_step(R"((expect-box (text "a")))"), HasSubstr("at least one of"));
  for (const std::string name : {"../a.png", "/a.png", "a/b.png", R"(a\\b.png)", ".png", "a", ""}) {
    EXPECT_THAT(error_in_step("(screenshot \"" + name + "\")"), HasSubstr("with no folder"))
        << name;
  }
}

TEST(ParseScript, KeepsTypedTextAsItIs) {
  const auto steps = parse_script(R"(type: a:b\;c ;key:enter)").value();
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(steps[0].get<std::string>(0), " a:b;c ");
  EXPECT_EQ(steps[1].get<Chord>(0), Chord("Enter"));
}

TEST(ParseScript, NamesTheStepThatIsWrong) {
  const std::pair<std::string, std::string> cases[] = {
      {"type:é;clik:Add", "1:8: clik:Add: unknown step clik; did you mean click?"},
      {"click", "1:1: click: write click: and its argument"},
      {"click: ", "1:1: click:: the target is missing"},
      {"click:(role buton)", "1:1: click:(role buton): unknown role buton; did you mean button?"},
      {"key:entr", "1:1: key:entr: unknown key entr; did you mean Enter?"},
      {"drag:A", "1:1: drag:A: write drag:FROM>TO"},
      {"resize:800", "1:1: resize:800: write resize:WIDTHxHEIGHT"},
      {"resize:0x9", "1:1: resize:0x9: expected whole pixels, from 1 to 8192"},
      {"wait:soon", "1:1: wait:soon: expected whole milliseconds"},
      {"frames:10001", "1:1: frames:10001: expected whole frames, from 1 to 10000"},
      {"wheel:120", "1:1: wheel:120: write wheel:TARGET,PIXELS"},
      {"(settle)\n(clik)", "2:2: unknown step clik"},
      {" ", "1:1: a script needs at least one step"},
  };
  for (const auto& [script, message] : cases) {
    EXPECT_THAT(outcome(parse_script(script).transform([](auto&&) { return Spec(); })),
                StartsWith(message));
  }
}

TEST(Parse, HoldsServiceFormsToTheirTypes) {
  const auto read = [](const std::string& fields) {
    return "(resolve-file-read \"n\" " + fields + ")";
  };
  const auto write = [](const std::string& bytes) {
    return R"((resolve-file-write "n" :path "/a" :bytes )" + bytes + ")";
  };
  const auto preview = [](std::size_t size) {
    return R"((resolve-file-preview "n" :truncated true :path "/a" :text ")" +
           std::string(size, 'a') + "\")";
  };
  const auto listing = [](int count) {
    std::string entries;
    while (count-- > 0) entries += R"((file "/a/b" 1))";
    return R"((resolve-file-directory "n" :path "/a" :entries ()" + entries + "))";
  };
  const auto path = [](std::size_t size) {
    return ":text \"\" :path \"" + std::string(size, '/') + '"';
  };

  for (const std::string& step : {write("18446744073709551615"), preview(65536), listing(10'000),
                                  listing(0), read(path(4096))}) {
    EXPECT_TRUE(parse(with_steps(step))) << step.substr(0, 80);
  }
  const std::pair<std::string, std::string> faults[] = {
      {read(R"(:path "/a")"),
       R"(2:1: missing the field :text; write (resolve-file-read "task" :path "/path" :text "text"))"},
      {read(R"(:path "/a" :text "" :path "/a")"), "2:44: the field :path is repeated"},
      {read(R"(:pth "/a")"), "unknown field :pth; did you mean :path?"},
      {read(R"(:path "a" :text "")"), "2:30: expected an absolute path"},
      {read(path(4097)), "longer than 4,096 bytes"},
      {write("18446744073709551616"), "expected an unsigned 64-bit number"},
      {write("-1"), "expected an unsigned"},
      {write("+1"), "expected an unsigned"},
      {write("01"), "expected an unsigned"},
      {write("\"1\""), "expected an unsigned"},
      {preview(65537), "longer than 64 KiB"},
      {listing(10'001), "at most 10,000 entries"},
      {R"((resolve-file-directory "n" :path "/" :entries ((fil "/a" 1))))", "did you mean file?"},
      {R"((resolve-file-choice "n" (cancelled)))", "did you mean canceled?"},
      {R"((resolve-file-choice "n" (canceled "/a")))", "unexpected argument"},
      {R"((reject-file "n" :kind network :detail ""))", "unknown word network"},
      {R"((reject-file "n" :kind canceled :detail "why"))", "canceled takes :detail \"\""},
      {R"((resolve-http "n" :status 99))", "a status from 200 to 599"},
      {R"((navigate "//elsewhere"))", "an address that starts with one /"},
      {"(advance -1)", "whole milliseconds"},
      {"(set-online offlin)", "did you mean offline?"},
  };
  for (const auto& [step, fault] : faults) EXPECT_THAT(error_in_step(step), HasSubstr(fault));
}

TEST(Parse, SetsEachThingUpOnce) {
  const auto setup = [](const std::string& forms) {
    return "(test \"t\" (setup\n" + forms + ") (steps (settle)))";
  };
  EXPECT_TRUE(
      parse(setup(R"((local-storage "a" "") (local-storage "b" "") (session-storage "a" ""))")));
  EXPECT_EQ(error_in(setup(R"((local-storage "a" "") (local-storage "a" "b"))")),
            R"(2:24: local-storage "a" is repeated)");
  EXPECT_EQ(error_in(setup("(initial-online online) (initial-online offline)")),
            "2:25: initial-online is repeated");
}

TEST(Parse, NestsUpTo64Levels) {
  const auto nested = [](int levels) {
    std::string locator = "(text \"a\")";
    for (int level = 4; level < levels; ++level) locator.insert(0, "(nth 1 ").append(")");
    return error_in_step("(click " + locator + ")");
  };
  EXPECT_EQ(nested(64), "parsed");
  EXPECT_THAT(nested(65), HasSubstr("more than 64 levels"));
  EXPECT_THAT(error_in(std::string(100'000, '(')), StartsWith("1:65: "));
}

TEST(ParseFile, ReadsUpToOneMebibyte) {
  const Scratch scratch;
  std::string source = with_steps("(mark-metrics)");
  source.resize(max_file_size, ' ');
  EXPECT_EQ(outcome(parse_file(scratch.write("a.scm", source))), "parsed");
  EXPECT_EQ(outcome(parse_file(scratch.write("b.scm", source + ' '))),
            "1:1: the file is larger than 1 MiB");
}

TEST(ParseFile, SaysWhyItCannotRead) {
  const Scratch scratch;
  EXPECT_EQ(outcome(parse_file(scratch.path("none.scm"))),
            "0:0: cannot read the file: No such file or directory");
  EXPECT_EQ(outcome(parse_file(scratch.path(""))), "0:0: cannot read the file: Is a directory");
}

}  // namespace
}  // namespace weft::spec
