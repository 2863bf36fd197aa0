#include <random>
#include <string>
#include <unordered_map>
#include <vector>

#include <gtest/gtest.h>

#include <weft/runner/names.hpp>

namespace weft::runner {
namespace {

using Words = std::vector<std::string>;

/// Made of few pieces, so that many labels differ only in what a name cannot keep.
std::string random_label(std::mt19937& random) {
  static const Words pieces = {"a",
                               "A",
                               "b7",
                               "7",
                               "-",
                               "_",
                               ".",
                               "/",
                               "/",
                               " ",
                               "é",
                               "\xff",
                               std::string(1, '\0'),
                               std::string(54, 'x'),
                               std::string(63, 'y') + '/'};
  std::string label;
  for (auto count = random() % 16; count > 0; --count) label += pieces[random() % pieces.size()];
  return label;
}

TEST(Names, FollowTheGrammar) {
  const std::string longest = std::string(64, 'a') + '/';
  const std::string folders = longest + longest + longest;
  for (const std::string& name :
       Words{"a", "0", "a1-b2-34/_x.y-", "a/...", folders + std::string(61, 'a')}) {
    EXPECT_EQ(name_fault(name), std::nullopt) << name;
  }
  for (const std::string& name :
       Words{"", "A", "é", "a/", "/a", "a//b", "a/.", "a/..", "1a/b", "a-/b", "a--b/c", "a-1b/c",
             "a_b/c", "a.b/c", std::string(65, 'a'), folders + std::string(62, 'a')}) {
    EXPECT_NE(name_fault(name), std::nullopt) << name;
  }
}

TEST(Names, AnyLabelGetsAValidNameOfItsOwn) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): failures must repeat
  std::unordered_map<std::string, std::string> labels;
  for (int round = 0; round < 50'000; ++round) {
    const std::string label = random_label(random), name = name_for(label);
    ASSERT_EQ(name_fault(name), std::nullopt) << label;
    ASSERT_EQ(name_for(name), name);
    ASSERT_EQ(name == label, !name_fault(label)) << label;
    ASSERT_EQ(labels.try_emplace(name, label).first->second, label) << "both are " << name;
  }
}

// These are in users' lock files.
TEST(Names, NeverChange) {
  EXPECT_EQ(name_for("unit/Parser.ReadsUTF8"), "unit/parser-reads-utf-8-enoojgfu");
  EXPECT_EQ(name_for("unit/3D Views/é"), "unit/n-3-d-views-mqsrueyq/tzzwpaoz");
  EXPECT_EQ(name_for(std::string(300, '/')).substr(234), "byzwakyc/fqrsxpoxbikfc");
}

TEST(Tags, TheFirstThatExcludesACaseIsGiven) {
  const Words tags = {"gpu", "!net", "disk"};
  EXPECT_EQ(excluding_tag(tags, Words{"net"}), std::nullopt);
  EXPECT_EQ(excluding_tag(tags, Words{"disk"}), "!net");
  EXPECT_EQ(excluding_tag(tags, Words{"disk", "net", "gpu"}), "gpu");
}

}  // namespace
}  // namespace weft::runner
