#include "visual_order.hpp"

#include <algorithm>

namespace weft::text {

std::span<const LevelRun> visual_runs(const ShapedText& text, const Line& line, White white) {
  std::vector<LevelRun>& runs = text.engine().visual_runs;
  runs.clear();
  const std::span<const Piece> pieces = text.pieces();
  std::uint8_t highest = 0;
  for (std::uint32_t begin = line.begin, end = begin; begin < line.content_end; begin = end) {
    const std::uint8_t level = pieces[begin].level;
    while (end < line.content_end && pieces[end].level == level) ++end;
    runs.push_back({.begin = begin, .end = end, .level = level});
    highest = std::max(highest, level);
  }
  if (white == White::include && line.ending != Line::Ending::ellipsis) {
    const std::uint8_t level = text.format().right_to_left ? 1 : 0;
    runs.push_back({.begin = line.content_end, .end = line.end, .level = level});
  }

  for (std::uint8_t level = highest; level > 0; --level) {
    const auto is_within = [&](const LevelRun& run) { return run.level >= level; };
    for (auto end = runs.begin(); end != runs.end();) {
      const auto begin = std::find_if(end, runs.end(), is_within);
      end = std::find_if_not(begin, runs.end(), is_within);
      std::reverse(begin, end);
    }
  }
  return runs;
}

std::vector<double> advances_with_tabs(const ShapedText& text, const Line& line) {
  std::vector<double> advances;
  double x = 0;
  for (const Piece& piece : text.pieces().subspan(line.begin, line.end - line.begin)) {
    x += advances.emplace_back(advance_at(piece, x));
  }
  return advances;
}

}  // namespace weft::text
