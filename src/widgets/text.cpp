#include <weft/widgets/text.hpp>

#include <weft/base/error.hpp>

namespace weft::ui {
namespace {

constexpr auto paragraph_style =
    constant_style([] { return Style().border_box().margin(0).min_width(0).break_words(); });

constexpr auto heading_style =
    constant_style([] { return Style().with(paragraph_style).font_weight(650).line_height(1.25); });

struct Level {
  TagName tag;
  int size;
};

constexpr Level levels[] = {{"h1", 32}, {"h2", 24}, {"h3", 20}, {"h4", 18}, {"h5", 16}, {"h6", 14}};

}  // namespace

Box text(View content) { return Box("p", content).style(paragraph_style); }

Box span(View content) { return Box("span", content); }

Box heading(View content, int level) {
  if (level < 1 || level > 6) fail("out-of-range: a heading's level is 1 to 6");
  const auto [tag, size] = levels[level - 1];
  return Box(tag, content).style(heading_style).font_size(size);
}

}  // namespace weft::ui
