#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "runner/workspace.hpp"

namespace weft::runner {

using Strings = std::vector<std::string>;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// A project with the suite `s`, whose cases are shell scripts.
class SampleProject : public testing::Test, public Workspace {
 protected:
  static constexpr const char* hang = "exec sleep infinity\n";

  SampleProject() {
    configure("");
    write("tmp/.keep", "");
    env = {"TMPDIR=" + path("tmp")};
  }

  /// The extra keys start at line 5.
  void configure(const std::string& extra) const {
    write("weft.toml",
          "[suite.s]\nkind = 'command'\nfiles = 'cases/**/*.sh'\nrun = ['sh', '{file}']\n" + extra);
  }

  void add(const std::string& name, const std::string& script = "") const {
    write("cases/" + name + ".sh", script);
  }

  Finished test(Strings arguments = {}) const {
    arguments.insert(arguments.begin(), "test");
    return weft(arguments);
  }

  Strings listed(Strings arguments = {}) const {
    arguments.emplace_back("--list");
    return lines(test(arguments).out);
  }

  static Strings lines(const std::string& text) {
    const auto views = lines_of(text);
    return {views.begin(), views.end()};
  }

  /// The exit status and the last line.
  static std::string verdict(const Finished& run) {
    return std::to_string(run.code) + ": " + (run.out.empty() ? run.err : lines(run.out).back());
  }

  /// "name status" for each case of a stream, in order of name.
  Strings statuses(const std::string& stream) const;
};

}  // namespace weft::runner
