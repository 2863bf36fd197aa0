#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <random>
#include <string>
#include <vector>

#include <weft/editing/boundaries.hpp>
#include <weft/editing/buffer.hpp>

namespace weft::editing {
namespace {

using Step = std::size_t (*)(std::string_view, std::size_t);

std::string without_bars(std::string text) {
  std::erase(text, '|');
  return text;
}

/// The text with a bar at each place within it where a walk from one end to the other stops.
std::string stops(const std::string& text, Step step, std::size_t from) {
  std::vector<std::size_t> places;
  for (std::size_t at = step(text, from); at != 0 && at != text.size(); at = step(text, at)) {
    places.push_back(at);
  }
  std::ranges::sort(places, std::greater());
  std::string marked = text;
  for (const std::size_t at : places) marked.insert(at, "|");
  return marked;
}

std::string forwards(const std::string& text, Step step) { return stops(text, step, 0); }
std::string backwards(const std::string& text, Step step) { return stops(text, step, text.size()); }

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  for (; count > 0; --count) text += piece;
  return text;
}

/// One of each kind of code point, and some broken ones.
std::string random_text(std::mt19937& random, std::size_t most) {
  constexpr std::string_view pieces[] = {"a",      "7",      " ",      "\n",     "\r", ".",
                                         "'",      "\u0301", "\u200d", "\u200c", "😀", "🏽",
                                         "🇫",      "\u1112", "\u1161", "\u11ab", "하", "한",
                                         "\u0915", "\u094d", "\u093f", "\u0600", "日", "\xf0\x9f"};
  std::string text;
  for (std::size_t count = random() % (most + 1); count > 0; --count) {
    text += pieces[random() % std::size(pieces)];
  }
  return text;
}

TEST(Graphemes, AreWhatAReaderTakesForCharacters) {
  for (const std::string marked :
       {"a|e\u0301\u0323|b", "👨\u200d👩\u200d👧|👍🏽|1\ufe0f\u20e3", "a\u200d|😀", "🇫🇷|🇩🇪|🇫|a|🇫🇷",
        "\u1112\u1161\u11ab|하\u11ab|한|\u1161|한|글", "क्षि|क्\u200c|ष", "a|\r\n|\n|\u0301",
        "\u0600a|b", "a|\xff|b"}) {
    const std::string text = without_bars(marked);
    EXPECT_EQ(forwards(text, next_grapheme), marked);
    EXPECT_EQ(backwards(text, previous_grapheme), marked);
  }
}

TEST(Words, EndWhereChromiumsDo) {
  for (const std::string marked :
       {"foo| bar|  baz", "foo|.|bar|,| baz|...| (|x|)| don't| 3.14| 1,000| a_b| a|-|b| a|:|b",
        "é|😀😀| x| 日本語| привет|—|мир| $|5| a|+|b| ==| c| ©|x", "one| |\n|two|\n|\n|three"}) {
    EXPECT_EQ(forwards(without_bars(marked), next_word), marked);
  }
}

TEST(Words, StartWhereChromiumsDo) {
  for (const std::string marked :
       {"foo |bar  |baz", "foo|.|bar|, |baz|... |(|x|) |don't |3.14 |1,000 |a_b |a|-|b |a|:|b",
        "é|😀😀 |x |日本語 |привет|—|мир |$|5 |a|+|b |== |c |©|x"}) {
    EXPECT_EQ(backwards(without_bars(marked), previous_word), marked);
  }
}

TEST(Words, StopAtEachEndOfALine) {
  EXPECT_EQ(backwards("a \n b\n\nc", previous_word), "a |\n| |b|\n|\n|c");
  EXPECT_EQ(forwards("a \n b\n\nc", next_word), "a| |\n| b|\n|\n|c");
}

TEST(Clicks, SelectAWordOrALine) {
  const std::string_view text = "foo.bar,,  don't\n\nlast";
  const auto part = [&](Range range) { return text.substr(range.begin, range.size()); };
  const std::pair<std::size_t, std::string_view> words[] = {
      {0, "foo"},    {2, "foo"},    {3, "."}, {7, ","},    {10, "  "},
      {14, "don't"}, {16, "don't"}, {17, ""}, {99, "last"}};
  for (const auto& [offset, word] : words) EXPECT_EQ(part(word_at(text, offset)), word) << offset;
  EXPECT_EQ(part(line_at(text, 16)), "foo.bar,,  don't");
  EXPECT_EQ(line_at(text, 17), (Range{17, 17}));
  EXPECT_EQ(part(line_at(text, 99)), "last");
  EXPECT_EQ(word_at("", 0), Range{});
}

TEST(Lines, KeepTheirColumnInClusters) {
  const std::string_view text = "e\u0301xy\nabc\n!";
  EXPECT_EQ(line_below(text, 3), 7U);
  EXPECT_EQ(line_above(text, 7), 3U);
  EXPECT_EQ(line_below(text, 9), text.size());
  EXPECT_EQ(line_above(text, 3), 0U);
}

TEST(Boundaries, NeverSplitAClusterWhicheverWayTheyAreFound) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    const std::string text = random_text(random, 10);
    ASSERT_EQ(forwards(text, next_grapheme), backwards(text, previous_grapheme));
    std::vector<std::size_t> ends{0};
    while (ends.back() < text.size()) ends.push_back(next_grapheme(text, ends.back()));

    const std::size_t at = ends[random() % ends.size()];
    const Range word = word_at(text, at);
    for (const std::size_t found :
         {next_word(text, at), previous_word(text, at), word.begin, word.end}) {
      ASSERT_TRUE(std::ranges::contains(ends, found)) << text << " from " << at;
    }
    ASSERT_TRUE(word.begin <= at && at <= word.end) << text << " from " << at;
    ASSERT_TRUE(next_word(text, at) > at || at == text.size());
    ASSERT_TRUE(previous_word(text, at) < at || at == 0);
  }
}

// Any of these would take minutes if each step looked back to the start.
TEST(Boundaries, CrossALongRun) {
  for (const std::string_view piece : {"🇫🇷", "\u0301", "😀\u200d", "क्"}) {
    const std::string text = repeated(piece, (1 << 18) / piece.size());
    EXPECT_EQ(next_word(text, 0), text.size());
    EXPECT_EQ(previous_word(text, text.size()), 0U);
  }
}

TEST(LineBreaks, BecomeLineFeeds) {
  std::string text = "a\r\nb\rc\n\r\r\n";
  normalize_line_breaks(text);
  EXPECT_EQ(text, "a\nb\nc\n\n\n");
}

void type(Buffer& buffer, std::string_view text, Cause cause = Cause::typing) {
  buffer.replace(buffer.selection().range(), text, cause);
}

/// The text after each undo, until there is none.
std::string undo_all(Buffer& buffer) {
  std::string texts;
  while (buffer.can_undo()) {
    buffer.undo();
    texts += "[" + std::string(buffer.text()) + "]";
  }
  return texts;
}

TEST(Undo, JoinsTypingUntilTheCaretMovesOrSomethingIsDeleted) {
  Buffer buffer;
  for (const char* key : {"a", " ", "b"}) type(buffer, key);
  buffer.select(Selection::at(0));
  buffer.select(Selection::at(3));
  for (const char* key : {"c", "d"}) type(buffer, key);
  for (const std::size_t at : {4, 3}) buffer.replace({at, at + 1}, "", Cause::deleting);
  type(buffer, "e");
  type(buffer, "pasted", Cause::command);
  EXPECT_EQ(undo_all(buffer), "[a be][a bcd][a b][]");
}

TEST(Undo, TakesACompositionInOneStepAndAnAbandonedOneInNone) {
  Buffer buffer;
  type(buffer, "x");
  for (const char* text : {"k", "ka", "蚊"}) buffer.compose(text, 1);
  EXPECT_EQ(buffer.composition(), (Range{1, 4}));
  EXPECT_EQ(buffer.selection(), Selection::at(1));
  buffer.settle();
  for (const char* text : {"n", ""}) buffer.compose(text, 0);
  EXPECT_EQ(undo_all(buffer), "[x][]");
}

TEST(Undo, ForgetsTheOldestStepsPastItsLimits) {
  Buffer buffer;
  for (std::size_t step = 0; step < History::step_limit + 5; ++step)
    type(buffer, "a", Cause::command);
  while (buffer.can_undo()) buffer.undo();
  EXPECT_EQ(buffer.text(), "aaaaa");

  const std::size_t size = (History::byte_limit / 3) + 1;
  buffer.assign(std::string(size, 'a'));
  for (const char fill : {'b', 'c', 'd'})
    buffer.replace({0, size}, std::string(size, fill), Cause::command);
  while (buffer.can_undo()) buffer.undo();
  EXPECT_EQ(buffer.text().front(), 'b');
}

/// A buffer that keeps a whole copy of itself for each step.
struct CopyingBuffer {
  struct State {
    std::string text;
    Selection selection;
  };
  struct Edit {
    State before, after;
  };

  void select(Selection selection) {
    if (selection != now.selection) open = Cause::command;
    now.selection = selection;
  }

  void replace(Range range, const std::string& text, Cause cause) {
    if (range.empty() && text.empty()) return;
    edits.resize(done);
    const bool joins = cause != Cause::command && (cause == open || open == Cause::deleting);
    if (!joins) edits.push_back({.before = now});
    now.text.replace(range.begin, range.size(), text);
    now.selection = Selection::at(range.begin + text.size());
    edits.back().after = now;
    done = edits.size();
    open = cause;
  }

  void undo() {
    open = Cause::command;
    if (done > 0) now = edits[--done].before;
  }

  void redo() {
    open = Cause::command;
    if (done < edits.size()) now = edits[done++].after;
  }

  State now;
  std::vector<Edit> edits;
  std::size_t done = 0;
  Cause open = Cause::command;
};

void act_on_both(std::mt19937& random, Buffer& buffer, CopyingBuffer& model) {
  const auto replace = [&](Range range, const std::string& text, Cause cause) {
    buffer.replace(range, text, cause);
    model.replace(range, text, cause);
  };
  const auto& [text, selection] = model.now;
  const auto anywhere = [&] { return code_point_at(text, random() % (text.size() + 1)); };
  const auto delete_to = [&](Step step) {
    const Selection span{selection.caret, step(text, selection.caret)};
    replace((selection.range().empty() ? span : selection).range(), "", Cause::deleting);
  };
  switch (random() % 12) {
    case 0: {
      const Selection chosen{anywhere(), anywhere()};
      buffer.select(chosen);
      model.select(chosen);
      break;
    }
    case 1: delete_to(previous_grapheme); break;
    case 2: delete_to(next_grapheme); break;
    case 3: delete_to(random() % 2 == 0 ? previous_word : next_word); break;
    case 4: replace(selection.range(), random_text(random, 8), Cause::command); break;
    case 5:
    case 6: buffer.undo(), model.undo(); break;
    case 7: buffer.redo(), model.redo(); break;
    default: replace(selection.range(), random_text(random, 1), Cause::typing);
  }
}

TEST(Buffer, AgreesWithOneThatKeepsCopies) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const std::string start = random_text(random, 20);
    Buffer buffer;
    buffer.assign(start);
    CopyingBuffer model{.now = {.text = start, .selection = Selection::at(start.size())}};
    for (int step = 0; step < 100; ++step) {
      act_on_both(random, buffer, model);
      ASSERT_EQ(buffer.text(), model.now.text) << "seed " << seed << ", step " << step;
      ASSERT_EQ(buffer.selection(), model.now.selection) << "seed " << seed << ", step " << step;
    }
    while (buffer.can_undo()) buffer.undo();
    ASSERT_EQ(buffer.text(), start);
  }
}

}  // namespace
}  // namespace weft::editing
