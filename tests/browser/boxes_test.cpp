// Chromium is the oracle for the examples' boxes too: each must be within 1 px of its own.

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <weft/base/format.hpp>
#include <weft/drivers/web.hpp>
#include <weft/spec/run.hpp>

#include "runner/workspace.hpp"

namespace weft::spec {
namespace {

/// The first few elements that are out of place.
std::string misplaced(const nlohmann::json& ours, const Layout& theirs) {
  if (ours.size() != theirs.size()) {
    return concat(ours.size(), " elements, where Chromium has ", theirs.size());
  }
  constexpr int most_lines = 6;
  std::string lines;
  for (std::size_t index = 0, count = 0; index < ours.size() && count < most_lines; ++index) {
    const auto [x, y, width, height] = theirs[index].box;
    const auto is_near = [](double one, double other) { return std::abs(one - other) <= 1; };
    const nlohmann::json& box = ours[index]["box"];
    if (std::equal(box.begin(), box.end(), std::array{x, y, width, height}.begin(), is_near))
      continue;
    lines += concat("element ", index, " is ", ours[index].dump(), ", where Chromium has ", x, ',',
                    y, ',', width, ',', height, '\n');
    ++count;
  }
  return lines;
}

/// The example's specs and one that does nothing, each made to end in a small window.
std::vector<std::string> write_specs(const std::string& example, const Scratch& scratch) {
  const std::string last_step = "(resize 431 853)";
  std::vector files = {scratch.write("start.scm", "(test \"start\" (steps " + last_step + "))")};
  for (const auto& file :
       std::filesystem::directory_iterator(WEFT_EXAMPLES "/" + example + "/specs")) {
    std::string text = runner::read_bytes(file.path());
    text.insert(text.rfind("))"), last_step);
    files.push_back(scratch.write(file.path().filename(), text));
  }
  return files;
}

using Boxes = testing::TestWithParam<std::string>;

TEST_P(Boxes, AreChromiumsAtTwoSizes) {
  const runner::Workspace scratch;
  // These come first, since the end of each run ends any other process that this one has started.
  std::map<std::string, std::string> results;
  for (const std::string& file : write_specs(GetParam(), scratch)) {
    results[file] = scratch
                        .run({WEFT_PROGRAMS "/" + GetParam(), "--weft-host=desktop", "--weft-boxes",
                              "--weft-spec=" + file})
                        .out;
  }

  const auto chromium = drivers::web({.scratch = scratch.path(""), .print = [](auto) {}});
  chromium->use_site(WEFT_SITES "/" + GetParam());
  for (const auto& [file, printed] : results) {
    SCOPED_TRACE(file);
    const auto ours = nlohmann::json::parse(printed);
    const Result theirs =
        run_file(file, *chromium, {.screenshots = scratch.path("screenshots"), .keep_boxes = true});
    ASSERT_EQ(ours.at("failure"), nullptr);
    ASSERT_EQ(theirs.failure.value_or(Failure()).message, "");
    ASSERT_GE(theirs.boxes.size(), 2);
    for (std::size_t size = 0; size < theirs.boxes.size(); ++size) {
      EXPECT_EQ(misplaced(ours.at("boxes").at(size), theirs.boxes[size]), "") << "at size " << size;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Examples, Boxes,
                         testing::Values("checkout", "counter", "live-search", "notes-editor",
                                         "spreadsheet", "todo"),
                         [](const auto& example) {
                           std::string name = example.param;
                           std::erase(name, '-');
                           return name;
                         });

}  // namespace
}  // namespace weft::spec
