// Chromium is the oracle for the examples' boxes too: each must be within 1 px of its own.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <weft/base/format.hpp>
#include <weft/drivers/web.hpp>
#include <weft/spec/parse.hpp>
#include <weft/spec/run.hpp>

#include "runner/workspace.hpp"

namespace weft::spec {
namespace {

using nlohmann::json;

/// The first few elements that are out of place.
std::string misplaced(const json& ours, const json& theirs) {
  if (ours.size() != theirs.size()) {
    return concat(ours.size(), " elements, where Chromium has ", theirs.size());
  }
  constexpr int most_lines = 6;
  std::string lines;
  for (std::size_t index = 0, count = 0; index < ours.size() && count < most_lines; ++index) {
    const json& box = ours[index]["box"];
    const json& wanted = theirs[index]["box"];
    const auto is_near = [](double one, double other) { return std::abs(one - other) <= 1; };
    if (std::equal(box.begin(), box.end(), wanted.begin(), is_near)) continue;
    lines += concat("\n  element ", index, ' ', ours[index].dump(), ", where Chromium has ",
                    wanted.dump());
    ++count;
  }
  return lines;
}

class Boxes : public testing::TestWithParam<const char*> {
 protected:
  void compare(const std::string& file, const std::string& script) {
    SCOPED_TRACE(file + " after " + script);
    const json theirs = json::parse(to_json(run_file(file, *chromium,
                                                     {.script = parse_script(script).value(),
                                                      .screenshots = scratch.path("shots"),
                                                      .keep_boxes = true})));
    const json ours =
        json::parse(scratch
                        .run({concat(WEFT_PROGRAMS "/", GetParam()), "--weft-host=desktop",
                              "--weft-boxes", "--weft-spec=" + file, "--weft-script=" + script})
                        .out);
    ASSERT_EQ(theirs.at("failure"), nullptr);
    // A spec may count work that only its own size gives, so one that stops is compared that far.
    ASSERT_TRUE(ours.contains("boxes")) << ours.at("failure");
    for (std::size_t step = 0; step < ours["boxes"].size(); ++step) {
      const json& layout = ours["boxes"][step];
      ASSERT_EQ(misplaced(layout["elements"], theirs.at("boxes").at(step).at("elements")), "")
          << "after line " << layout["line"];
    }
  }

  runner::Workspace scratch;
  std::unique_ptr<drivers::WebDriver> chromium =
      drivers::web({.scratch = scratch.path(""), .print = [](auto) {}});
};

TEST_P(Boxes, AreChromiumsAtTwoSizes) {
  chromium->use_site(concat(WEFT_SITES "/", GetParam()));
  const std::filesystem::directory_iterator folder(concat(WEFT_EXAMPLES "/", GetParam(), "/specs"));
  const std::set<std::filesystem::path> files(begin(folder), end(folder));
  ASSERT_FALSE(files.empty());
  for (const std::filesystem::path& file : files) {
    compare(file, "resize:1280x720");
    compare(file, "resize:431x853");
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
