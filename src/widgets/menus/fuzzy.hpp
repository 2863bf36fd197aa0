#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/function.hpp>

namespace weft::ui {

/// A stretch of a text, all of which a query matched, or none.
struct FuzzyRun {
  std::string text;
  bool matched = false;

  friend bool operator==(const FuzzyRun&, const FuzzyRun&) = default;
};

/// Matches a text that has the letters of each of a query's words in order, whatever their case
/// and, in Latin-1, their accents. A word's score is that of its best placing.
class FuzzyQuery {
 public:
  /// Characters past these are ignored.
  static constexpr std::size_t longest_query = 64, longest_text = 256;
  /// For a letter that starts the text, that starts a word, and that follows the last one matched.
  /// Any other letter but the first also pays for its gap.
  static constexpr int text_start = 10, word_start = 8, adjacent = 7, gap = -3;

  explicit FuzzyQuery(std::string_view query);

  std::optional<int> score(std::string_view text);
  /// The whole text, cut where matched letters start and end.
  std::vector<FuzzyRun> runs(std::string_view text);
  /// The indices of the texts that match: the best first, then the shortest, then in order. With no
  /// words, that is all of them in order.
  std::vector<std::size_t> rank(std::size_t count, FunctionRef<std::string_view(std::size_t)> text);

 private:
  struct Letter {
    char32_t folded;
    int bonus;
    std::size_t offset;  ///< in bytes
  };

  void read(std::string_view text, std::size_t most);
  /// Fills `table_`, and returns where the word's last letter is best put.
  std::optional<std::size_t> place(const std::u32string& word);
  int& best(std::size_t letter, std::size_t at) { return table_[(letter * letters_.size()) + at]; }

  std::vector<std::u32string> words_;
  std::vector<Letter> letters_;
  std::size_t end_ = 0;  ///< of the last of those, in bytes
  /// The best score of a word up to each letter, if that is put at each place.
  std::vector<int> table_;
};

}  // namespace weft::ui
