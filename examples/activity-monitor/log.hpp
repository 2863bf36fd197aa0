#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include <weft/services/files.hpp>

/// A `remark` is not from the file: it says what became of it.
enum class Level : std::uint8_t { info, warning, error, remark };

struct Line {
  std::string text;
  Level level = Level::info;
};

struct Filter {
  std::string text;
  Level least = Level::info;
};

/// The newest lines of a log, in bounded memory. Those that pass the filter are numbered from
/// `first` to `end`. No number is used twice, so a list's row never has to change.
class LogTail {
 public:
  static constexpr std::size_t most_lines = 20'000;
  static constexpr std::size_t longest_line = 2000;  ///< in bytes

  void take(const weft::files::LogChunk& chunk);
  void filter(Filter wanted);

  std::size_t first() const { return first_; }
  std::size_t end() const { return first_ + shown_.size(); }
  const Line& operator[](std::size_t number) const {
    return lines_[shown_[number - first_] - dropped_];
  }

  /// Of all the lines that have been read, kept or not, by level.
  const std::array<std::size_t, 4>& counts() const { return counts_; }
  std::size_t count(Level level) const { return counts_[static_cast<std::size_t>(level)]; }

 private:
  void end_line();
  void add(Line line);
  bool passes(const Line& line) const;

  std::deque<Line> lines_;
  std::size_t dropped_ = 0;
  std::string unfinished_;
  std::array<std::size_t, 4> counts_{};

  Filter filter_;
  std::deque<std::size_t> shown_;  ///< places among all the lines, dropped or not
  std::size_t first_ = 0;
};
