#include "runner/ctest/pattern.hpp"

#include <random>

#include "runner/sample_project.hpp"

namespace weft::runner {
namespace {

bool matches(const std::string& source, std::string_view text) {
  const Pattern pattern(source);
  Search search(pattern);
  search.add(text.substr(0, text.size() / 2));
  search.add(text.substr(text.size() / 2));
  return search.finish();
}

class Patterns : public SampleProject {
 protected:
  template <std::size_t Count>
  std::string one_of(const char* const (&choices)[Count]) {
    return choices[random_() % Count];
  }

  /// CMake refuses to repeat what can be empty, so a group always starts with one plain atom.
  std::string sequence(int depth) {
    std::string source;
    for (auto count = random_() % 3 + 1; count > 0; --count) {
      source += depth > 0 && random_() % 4 == 0
                    ? "(a" + sequence(depth - 1) + "|b" + sequence(depth - 1) + ')'
                    : one_of({"a", "b", "\n", ".", "\\.", "[ab]", "[^a]", "[]a]", "[a-c]", "[.-]",
                              "[\\]", "{", "\\n"});
      source += one_of({"", "", "*", "+", "?"});
    }
    return source;
  }

  std::string text() {
    std::string made;
    for (auto count = random_() % 6; count > 0; --count) {
      made += one_of({"a", "a", "b", "c", "\n", ".", "]", "-", "\\", "{", "n"});
    }
    return made;
  }

 private:
  std::mt19937 random_{1};  // NOLINT(bugprone-random-generator-seed): failures must repeat
};

TEST_F(Patterns, AgreeWithCMakesOwn) {
  std::string script;
  std::vector<std::pair<std::string, std::string>> trials;
  while (trials.size() < 3000) {
    const std::string source = one_of({"", "^"}) + sequence(1) + one_of({"", "$", "|^c$"});
    const std::string subject = text();
    trials.emplace_back(source, subject);
    // A bracket argument drops its first line end.
    script += "if([=[\n" + subject + "]=]";
    script += " MATCHES [=[\n" + source + "]=])\nmessage(1)\nelse()\nmessage(0)\nendif()\n";
  }
  write("trials.cmake", script);
  const Strings answers = lines(run({"cmake", "-P", "trials.cmake"}).err);
  ASSERT_EQ(answers.size(), trials.size());
  for (std::size_t index = 0; const auto& [source, subject] : trials) {
    ASSERT_EQ(matches(source, subject), answers[index++] == "1") << source << " on " << subject;
  }
}

TEST_F(Patterns, AMalformedOneIsRefused) {
  for (const char* source : {"(a", "a)", "[a", "*a", "a**", "a\\", "[z-a]"}) {
    EXPECT_THROW(Pattern{source}, std::runtime_error) << source;
  }
}

}  // namespace
}  // namespace weft::runner
