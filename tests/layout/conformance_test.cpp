#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace weft::layout {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

struct Outcome {
  int status;
  std::string output;
};

/// `arguments` is read by the shell.
Outcome run_conformance(const std::string& arguments) {
  const std::string command = "2>&1 '" LAYOUT_CONFORMANCE "' " + arguments;
  std::FILE* pipe = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor)
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

Outcome run_on_text(const std::string& xml) {
  const std::string path = testing::TempDir() + "weft-layout-" + std::to_string(getpid()) + ".xml";
  std::FILE* file = std::fopen(path.c_str(), "w");
  std::fputs(xml.c_str(), file);
  std::fclose(file);
  Outcome outcome = run_conformance("'" + path + "'");
  std::remove(path.c_str());
  return outcome;
}

/// A case that expects a box of 10 by 10.
Outcome run_case(const std::string& input) {
  return run_on_text("<tests><test name='square'><input>" + input +
                     "</input><expectations><node x='0' y='0' width='10' height='10'/>"
                     "</expectations></test></tests>");
}

void expect_all_pass(const std::string& file) {
  if (!std::getenv("WEFT_TEST_DATA"))
    GTEST_SKIP() << "WEFT_TEST_DATA does not name the reference data";
  const Outcome outcome = run_conformance("\"$WEFT_TEST_DATA\"/layout/" + file);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, testing::MatchesRegex("[1-9][0-9]+ passed, 0 failed\n"));
}

TEST(Conformance, FlexCasesPass) { expect_all_pass("flex.xml"); }
TEST(Conformance, GridCasesPass) { expect_all_pass("grid.xml"); }

TEST(Conformance, ListsEachMiss) {
  EXPECT_EQ(run_case("<text> X </text>").output, "1 passed, 0 failed\n");
  const Outcome outcome = run_case("<text>XX</text>");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "square: root is 20x10 at 0,0, not 10x10 at 0,0\n0 passed, 1 failed\n");
}

TEST(Conformance, WhatItDoesNotUnderstandIsAMiss) {
  for (const auto& [input, reason] :
       {std::pair{"<text float='left'>X</text>", "float: unknown property"},
        {"<text display='table'>X</text>", "display: unknown value \"table\""},
        {"<text top='0px 1px'>X</text>", "top: unknown value \"1px\""},
        {"<text grid-auto-rows='minmax(1px'>X</text>", "the value ends too soon"},
        {"<span>X</span>", "unknown element <span>"},
        {"<text>X<div/></text>", "wrong number of children"},
        {"", "<input> must hold one element"}}) {
    const Outcome outcome = run_case(input);
    EXPECT_THAT(outcome.output, HasSubstr(reason));
    EXPECT_THAT(outcome.output, EndsWith("0 passed, 1 failed\n"));
  }
}

TEST(Conformance, ABadFileIsAnError) {
  for (const auto& [outcome, reason] :
       {std::pair{run_conformance(""), "usage:"},
        {run_conformance("absent.xml"), "absent.xml: File was not found"},
        {run_on_text("<tests><test></tests>"), "mismatch at byte"},
        {run_on_text("<tests/>"), "it holds no <test>"}}) {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(reason));
  }
}

}  // namespace
}  // namespace weft::layout
