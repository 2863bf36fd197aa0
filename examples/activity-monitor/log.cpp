#include "log.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/utf8.hpp>

using weft::files::LogChunk;

namespace {

char small_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool mentions(std::string_view text, std::string_view part) {
  return std::ranges::search(text, part, {}, small_letter, small_letter).size() == part.size();
}

/// A level is named near the start of its line, and its message may name another.
Level level_of(std::string_view text) {
  constexpr std::pair<std::string_view, Level> words[] = {{"error", Level::error},
                                                          {"fatal", Level::error},
                                                          {"warn", Level::warning},
                                                          {"info", Level::info},
                                                          {"debug", Level::info}};
  text = text.substr(0, 80);
  Level level = Level::info;
  for (const auto& [word, named] : words) {
    const auto found = std::ranges::search(text, word, {}, small_letter);
    if (found.empty()) continue;
    level = named;
    text = {text.begin(), found.begin()};
  }
  return level;
}

}  // namespace

void LogTail::take(const LogChunk& chunk) {
  const bool rotated = chunk.change == LogChunk::Change::rotated;
  if (rotated || chunk.change == LogChunk::Change::truncated) {
    if (!unfinished_.empty()) end_line();
    add({rotated ? "The log was rotated." : "The log was truncated.", Level::remark});
  }
  for (const char byte : chunk.text) {
    if (byte == '\n') {
      end_line();
    } else if (byte != '\r' && unfinished_.size() <= longest_line) {
      unfinished_ += byte;
    }
  }
}

void LogTail::end_line() {
  std::string text = std::exchange(unfinished_, {});
  if (text.size() > longest_line) {
    text.resize(text.size() - weft::unfinished_character_size(text));
    text += "…";
  }
  const Level level = level_of(text);
  add({std::move(text), level});
}

void LogTail::add(Line line) {
  ++counts_[static_cast<std::size_t>(line.level)];
  if (passes(line)) shown_.push_back(dropped_ + lines_.size());
  lines_.push_back(std::move(line));
  if (lines_.size() <= most_lines) return;
  if (!shown_.empty() && shown_.front() == dropped_) {
    shown_.pop_front();
    ++first_;
  }
  lines_.pop_front();
  ++dropped_;
}

void LogTail::filter(Filter wanted) {
  filter_ = std::move(wanted);
  first_ = end();
  shown_.clear();
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    if (passes(lines_[at])) shown_.push_back(dropped_ + at);
  }
}

bool LogTail::passes(const Line& line) const {
  return line.level >= filter_.least && mentions(line.text, filter_.text);
}
