#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/suite.hpp>

namespace weft::runner {

struct NamedTest {
  std::string_view name;  ///< as GoogleTest prints it
  const Case* which;
};

/// Follows what one GoogleTest process prints, and answers for its tests as it goes.
///
/// A test can print anything, so its closing marker counts only once the program is seen to go on
/// from it. Each process answers for at least one test.
class Transcript {
 public:
  /// The tests are in the order that the program has them.
  Transcript(Job& job, std::vector<NamedTest> tests) : job_(job), waiting_(std::move(tests)) {}

  void add(std::string_view bytes);

  /// Returns the tests that are left for another process.
  std::vector<NamedTest> end(const Finished& process);

 private:
  enum class Scope : std::uint8_t { none, suite, program };

  struct Test {
    std::string name;
    const Case* which = nullptr;  ///< null if it was not asked for
    Excerpt output;
    std::optional<Status> closed_as;
    std::string detail;
  };

  void read_line(std::string_view line);
  bool close_test(std::string_view line);
  void open_test(std::string_view name);
  void cross_boundary(std::string_view heading);
  void read_between_tests(std::string_view line);
  void read_after_tests(std::string_view line);
  Outcome take_outcome();
  void settle();

  void end_inside_test(const Finished& process);
  void end_before_test(const Finished& process);
  void end_after_tests(const Finished& process);

  Job& job_;
  std::vector<NamedTest> waiting_;
  std::string line_;
  std::optional<Test> test_;
  Excerpt between_;  ///< what was printed since the last test
  std::size_t opened_ = 0;
  bool in_suite_ = false;
  bool finished_ = false;
  bool any_failed_ = false;
  bool failed_late_ = false;
  bool set_up_skipped_ = false;
  bool tear_down_failed_ = false;
  Scope failed_set_up_ = Scope::none;
};

}  // namespace weft::runner
