#include "code_spans.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/utf8.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "scanning.hpp"

namespace weft::detail {

View code_spans(CodeLines& lines, std::size_t index) {
  using namespace ui::theme;
  static constexpr Color colors[] = {code_keyword, code_type,   code_function,
                                     code_string,  code_number, code_comment};
  const std::string_view line = lines.text_of(index);
  std::size_t at = 0;
  const auto take_until = [&](std::size_t end) {
    end = scanning::past(line, std::clamp(end, at, line.size()), is_continuation);
    const std::size_t begin = std::exchange(at, end);
    return line.substr(begin, end - begin);
  };

  std::vector<View> spans;
  for (const ui::CodeToken& token : lines.highlighted(index).tokens) {
    if (token.begin > at) spans.emplace_back(take_until(token.begin));
    const Color color = colors[std::to_underlying(token.kind) % std::size(colors)];
    spans.push_back(ui::span(take_until(token.end)).color(color));
  }
  if (at < line.size()) spans.emplace_back(line.substr(at));
  return spans;
}

}  // namespace weft::detail
