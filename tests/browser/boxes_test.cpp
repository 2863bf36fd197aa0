// Chromium is the oracle for the examples' boxes too: each must be within 1 px of its own.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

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

struct Trial {
  std::string file;
  std::string script;
  json on_desktop;
};

std::vector<Trial> run_on_desktop(const std::string& example, const runner::Workspace& scratch) {
  const std::filesystem::directory_iterator folder(WEFT_EXAMPLES "/" + example + "/specs");
  std::vector<Trial> trials;
  for (const std::string file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
    for (const std::string script : {"resize:1280x720", "resize:431x853"}) {
      const runner::Finished run =
          scratch.run({WEFT_PROGRAMS "/" + example, "--weft-host=desktop", "--weft-boxes",
                       "--weft-spec=" + file, "--weft-script=" + script});
      trials.emplace_back(file, script, json::parse(run.out));
    }
  }
  return trials;
}

void compare(const json& ours, const json& theirs) {
  ASSERT_EQ(ours.at("failure"), nullptr);
  ASSERT_EQ(theirs.at("failure"), nullptr);
  for (std::size_t step = 0; step < ours.at("boxes").size(); ++step) {
    const json& layout = ours["boxes"][step];
    const std::string faults =
        misplaced(layout["elements"], theirs.at("boxes").at(step).at("elements"));
    ASSERT_TRUE(faults.empty()) << "after line " << layout["line"] << ": " << faults;
  }
}

using Boxes = testing::TestWithParam<std::string>;

TEST_P(Boxes, AreChromiumsAtTwoSizes) {
  const runner::Workspace scratch;
  // These come first, since the end of each run ends any other process that this one has started.
  const std::vector<Trial> trials = run_on_desktop(GetParam(), scratch);
  ASSERT_FALSE(trials.empty());

  const auto chromium = drivers::web({.scratch = scratch.path(""), .print = [](auto) {}});
  chromium->use_site(WEFT_SITES "/" + GetParam());
  for (const Trial& trial : trials) {
    SCOPED_TRACE(trial.file + " after " + trial.script);
    const RunOptions options{.script = parse_script(trial.script).value(),
                             .screenshots = scratch.path("screenshots"),
                             .keep_boxes = true};
    compare(trial.on_desktop, json::parse(to_json(run_file(trial.file, *chromium, options))));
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
