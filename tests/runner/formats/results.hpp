#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "runner/workspace.hpp"

/// Pieces of lock files and results streams, and a place to hand them to `weft`.
namespace weft::runner {

using testing::HasSubstr;
using testing::Not;

inline const std::string lock_head = "version = '0.1'\n[suite]\nname = 'demo'\n";
inline const std::string segment_end = "{\"segment-end\":true}\n";

inline std::string locked(const std::string& name, const std::string& tags = "") {
  return "[[case]]\nname = '" + name + "'\ntags = [" + tags + "]\n";
}

inline std::string first_line(const std::string& target,
                              const std::string& run = R"("segment":0)") {
  return R"({"component-test-results":"0.1","target":")" + target +
         R"(","suite":{"name":"demo"},"run":{)" + run + "}}\n";
}

inline std::string result(const std::string& name, const std::string& status,
                          const std::string& more_fields = "") {
  return R"({"case":")" + name + R"(","status":")" + status + '"' +
         (more_fields.empty() ? "" : ",") + more_fields + "}\n";
}

inline std::string stream(const std::string& target, const std::string& results) {
  return first_line(target) + results + segment_end;
}

/// As an editor on Windows might save it.
inline std::string with_bom_and_crlf(const std::string& text) {
  std::string saved(byte_order_mark);
  for (const std::string_view line : lines_of(text)) saved.append(line).append("\r\n");
  return saved;
}

/// The folder of files that polymorph-test wrote, or nothing.
inline std::string reference_folder() {
  const char* data = std::getenv("WEFT_TEST_DATA");
  return data && *data ? absolute(Path(data) / "component-test/").string() : "";
}

inline constexpr const char* no_reference_data = "WEFT_TEST_DATA does not name the reference data";

inline void expect_green(const Finished& weft, const std::string& words = "") {
  EXPECT_TRUE(weft.succeeded()) << weft.out << weft.err;
  EXPECT_THAT(weft.out, HasSubstr(words));
}

inline void expect_red(const Finished& weft, const std::string& words) {
  EXPECT_EQ(weft.code, 1) << weft.out << weft.err;
  EXPECT_THAT(weft.out, HasSubstr(words));
}

inline void expect_refusal(const Finished& weft, const std::string& place_and_cause) {
  EXPECT_EQ(weft.code, 2) << place_and_cause;
  EXPECT_THAT(weft.err, HasSubstr(place_and_cause));
  EXPECT_EQ(weft.out, "");
}

class Results : public testing::Test, public Workspace {
 protected:
  /// Joins the streams, as 1.jsonl, 2.jsonl and so on, by tests.lock and targets.toml.
  Finished aggregate(const std::vector<std::string>& streams, const std::string& options = "") {
    std::string command = "weft aggregate --lock tests.lock --targets targets.toml " + options;
    for (int number = 0; const std::string& text : streams) {
      const std::string file = std::to_string(++number) + ".jsonl";
      write(file, text);
      command += ' ' + file;
    }
    return shell(command);
  }
};

}  // namespace weft::runner
