#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ascii_pairs.hpp"
#include "catalog.hpp"
#include "itemizer.hpp"
#include "piece.hpp"
#include "word.hpp"

namespace weft::text {

/// Shapes text word by word, and remembers the words.
///
/// A word includes the space on each side of it. So two words overlap by a space, which gets the
/// kerning of both.
class Shaper {
 public:
  explicit Shaper(Catalog& catalog) : catalog_(catalog), words_(catalog) {}

  /// Adds the pieces for one item of `text`.
  void shape(std::string_view text, const Item& item, const Font& font, std::vector<Piece>& pieces);

  /// The piece for one character that is not in the text, such as an ellipsis.
  Piece symbol(std::string_view character, const Font& font);

 private:
  /// What is known of how a typeface shapes a script.
  struct Habits {
    bool joins_words = false;  ///< it does more than kerning across a space
    float space_advance = 0;
    std::unique_ptr<AsciiPairs> pairs;
  };

  Habits& habits_of(Typeface& typeface, hb_script_t script);
  std::span<const Piece> remembered(Typeface& typeface, const Word& word);

  Catalog& catalog_;
  WordShaper words_;
  std::unordered_map<std::uint64_t, Habits> habits_;
  std::unordered_map<std::string, std::vector<Piece>> cache_;
  std::size_t cache_bytes_ = 0;
  std::string key_;
};

}  // namespace weft::text
