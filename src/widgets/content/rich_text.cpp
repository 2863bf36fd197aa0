#include <weft/widgets/rich_text.hpp>

#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto rich_text_code_style = constant_style([] {
  return Style()
      .font(Font::monospace)
      .font_size(em(0.875))
      .padding(1, 4)
      .radius(4)
      .background(theme::wash);
});

}  // namespace

Box rich_text(View paragraphs) { return column(paragraphs).gap(em(0.75)).selectable(); }

Box strong(View content) { return Box("strong", content).font_weight(700); }

Box emphasis(View content) { return Box("em", content); }

Box code(View content) { return Box("code", content).style(rich_text_code_style); }

}  // namespace weft::ui
