#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace weft::runner {

/// A regular expression in CMake's dialect, where `.` matches a line end too, and `^` and `$` are
/// the ends of the whole text. The libraries' engines need all of a text in memory, which a test's
/// output may not fit.
class Pattern {
 public:
  /// Throws `std::runtime_error` if it is malformed.
  explicit Pattern(std::string source);

  const std::string& source() const { return source_; }

  /// One state of the automaton. Its targets are relative to itself.
  struct State {
    enum class Kind : std::uint8_t { byte, fork, at_start, at_end, match };

    Kind kind;
    int first = 1;
    int second = 1;
    std::bitset<256> bytes;
  };

 private:
  friend class Search;

  std::string source_;
  std::shared_ptr<const std::vector<State>> states_;  ///< shared by its copies
};

/// Looks for a pattern in a text that comes in pieces, in time proportional to its length.
class Search {
 public:
  explicit Search(const Pattern& pattern);

  void add(std::string_view bytes);

  /// Ends the text, and says whether it held a match.
  bool finish();

  const Pattern& pattern() const { return *pattern_; }

 private:
  void reach(const Pattern::State* state);

  const Pattern* pattern_;
  std::vector<const Pattern::State*> live_, previous_;
  std::vector<std::uint64_t> reached_at_;
  std::bitset<256> first_bytes_;  ///< those that a match can start with
  std::uint64_t position_ = 1;
  bool idle_ = false;  ///< no match is under way
  bool ended_ = false;
  bool found_ = false;
};

}  // namespace weft::runner
