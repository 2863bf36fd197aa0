#include "fuzzy.hpp"

#include <algorithm>
#include <cstdint>

#include "../letters.hpp"

namespace weft::ui {
namespace {

/// No bonuses add up to enough to make this a score.
constexpr int fuzzy_impossible = -1'000'000;

char32_t fuzzy_unaccented(char32_t lower) {
  constexpr std::u32string_view plain = U"aaaaaaæceeeeiiiiðnooooo÷ouuuuyþy";
  return lower >= U'à' && lower <= U'ÿ' ? plain[lower - U'à'] : lower;
}

bool fuzzy_is_word_letter(char32_t lower) {
  return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower >= U'À';
}

}  // namespace

FuzzyQuery::FuzzyQuery(std::string_view query) {
  read(query, longest_query);
  bool in_word = false;
  for (const Letter& letter : letters_) {
    const bool space = letter.folded == ' ';
    if (!space && !in_word) words_.emplace_back();
    if (!space) words_.back() += letter.folded;
    in_word = !space;
  }
}

void FuzzyQuery::read(std::string_view text, std::size_t most) {
  letters_.clear();
  bool after_letter = false, after_capital = false;
  for (end_ = 0; end_ < text.size() && letters_.size() < most;) {
    std::string_view rest = text.substr(end_);
    const char32_t code = take_character(rest), lower = lower_case_of(code);
    const bool letter = fuzzy_is_word_letter(lower), capital = lower != code;
    const bool starts_word = letter && (!after_letter || (capital && !after_capital));
    const int bonus = end_ == 0 ? text_start : starts_word ? word_start : 0;
    letters_.push_back({.folded = fuzzy_unaccented(lower), .bonus = bonus, .offset = end_});
    after_letter = letter;
    after_capital = capital;
    end_ = text.size() - rest.size();
  }
}

std::optional<std::size_t> FuzzyQuery::place(const std::u32string& word) {
  // Most texts fail this, which is much cheaper than the table.
  std::size_t found = 0;
  for (const Letter& letter : letters_) {
    if (found < word.size() && letter.folded == word[found]) ++found;
  }
  if (found < word.size()) return std::nullopt;

  table_.assign(word.size() * letters_.size(), fuzzy_impossible);
  for (std::size_t letter = 0; letter < word.size(); ++letter) {
    int before_gap = fuzzy_impossible;
    for (std::size_t at = letter; at < letters_.size(); ++at) {
      int so_far = 0;
      if (letter > 0) {
        const int beside = best(letter - 1, at - 1);
        so_far = std::max(beside + adjacent, before_gap + gap);
        before_gap = std::max(before_gap, beside);
      }
      if (letters_[at].folded == word[letter]) best(letter, at) = so_far + letters_[at].bonus;
    }
  }
  const int* last = &best(word.size() - 1, 0);
  return std::max_element(last, last + letters_.size()) - last;
}

std::optional<int> FuzzyQuery::score(std::string_view text) {
  read(text, longest_text);
  int total = 0;
  for (const std::u32string& word : words_) {
    const auto end = place(word);
    if (!end) return std::nullopt;
    total += best(word.size() - 1, *end);
  }
  return total;
}

std::vector<FuzzyRun> FuzzyQuery::runs(std::string_view text) {
  read(text, longest_text);
  std::vector<std::uint8_t> matched(letters_.size());
  for (const std::u32string& word : words_) {
    const auto end = place(word);
    if (!end) continue;
    for (std::size_t letter = word.size() - 1, at = *end;; --letter) {
      matched[at] = 1;
      if (letter == 0) break;
      const int so_far = best(letter, at) - letters_[at].bonus;
      if (best(letter - 1, --at) + adjacent == so_far) continue;
      for (--at; best(letter - 1, at) + gap != so_far;) --at;
    }
  }

  std::vector<FuzzyRun> all;
  const auto add = [&](std::string_view piece, bool hit) {
    if (all.empty() || all.back().matched != hit) all.push_back({.text = {}, .matched = hit});
    all.back().text += piece;
  };
  for (std::size_t at = 0; at < letters_.size(); ++at) {
    const std::size_t next = at + 1 < letters_.size() ? letters_[at + 1].offset : end_;
    add(text.substr(letters_[at].offset, next - letters_[at].offset), matched[at] != 0);
  }
  if (end_ < text.size()) add(text.substr(end_), false);
  return all;
}

std::vector<std::size_t> FuzzyQuery::rank(std::size_t count,
                                          FunctionRef<std::string_view(std::size_t)> text) {
  // Each key packs the score, the length and the index, so that plain numbers can be sorted.
  constexpr int highest_score = longest_query * (text_start + adjacent);
  std::vector<std::uint64_t> keys;
  for (std::size_t index = 0; index < count; ++index) {
    if (words_.empty()) {
      keys.push_back(index);
    } else if (const auto points = score(text(index))) {
      keys.push_back(static_cast<std::uint64_t>(highest_score - *points) << 48 |
                     std::uint64_t{letters_.size()} << 32 | index);
    }
  }
  if (!words_.empty()) std::ranges::sort(keys);
  std::vector<std::size_t> order(keys.size());
  std::ranges::transform(keys, order.begin(),
                         [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
  return order;
}

}  // namespace weft::ui
