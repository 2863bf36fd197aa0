// Measures text for chromium.test.mjs. A case is a line of numbers, then its text and a NUL.

#include <cstdio>
#include <string>
#include <vector>

#include <weft/text/paragraph.hpp>

namespace {

using namespace weft::text;

double read_number() {
  std::string word;
  for (int byte = 0; (byte = std::getchar()) > ' ';) word += static_cast<char>(byte);
  return word.empty() ? -1 : std::stod(word);
}

TextStyle read_style() {
  TextStyle style = {.font = {.family = static_cast<Family>(read_number()),
                              .italic = read_number() != 0,
                              .weight = static_cast<std::uint16_t>(read_number()),
                              .size = static_cast<float>(read_number())}};
  style.line_height = read_number() * style.font.size;
  return style;
}

}  // namespace

int main() {
  Fonts fonts;
  Paragraph paragraph(fonts);
  for (double width = 0; (width = read_number()) >= 0;) {
    const Format format = {.style = read_style(), .wrap = static_cast<Wrap>(read_number())};
    std::vector<Span> spans(read_number());
    for (Span& span : spans) {
      span = {.end = static_cast<std::size_t>(read_number()), .style = read_style()};
      span.space_before = span.space_after = read_number();
    }
    std::string text;
    for (int byte = 0; (byte = std::getchar()) > 0;) text += static_cast<char>(byte);

    paragraph.set(text, format, spans);
    paragraph.wrap_to(width);
    const FontMetrics& metrics = fonts.metrics(format.style.font);
    std::printf(R"({"min":%f,"max":%f,"height":%f,"baseline":%f,"field":%f,"area":%f})"
                "\n",
                paragraph.min_content_width(), paragraph.max_content_width(), paragraph.height(),
                paragraph.first_baseline(), metrics.field_width(), metrics.area_width());
  }
}
