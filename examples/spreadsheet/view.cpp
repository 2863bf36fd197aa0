#include "view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <weft/base/parse_number.hpp>

#include "editor.hpp"

namespace spreadsheet {
namespace {

using namespace weft;
namespace theme = ui::theme;

constexpr int cell_width = 112;
constexpr int cell_height = 30;
constexpr int gutter = 48;
constexpr int sheet_width = gutter + column_count * cell_width;

/// With no basis, Chromium would measure every row on each keystroke to share out the height.
constexpr auto remaining_height = constant_style([] { return Style().grow().basis(0); });

constexpr auto cell_style = constant_style([] {
  return Style()
      .shrink(0)
      .width(cell_width)
      .height(cell_height)
      .padding(4, 8)
      .border(1, theme::divider)
      .border_width(0, 1, 1, 0);
});

constexpr auto header_style = constant_style([] {
  return Style()
      .with(cell_style)
      .position(Position::relative)
      .justify(Justify::center)
      .background(theme::backdrop)
      .color(theme::muted)
      .font_size(12)
      .font_weight(600)
      .z_index(2);
});

struct FaultText {
  const char* code;
  const char* meaning;
};

constexpr FaultText fault_texts[] = {
    {"#SYNTAX!", "This formula, or one that it uses, cannot be read."},
    {"#REF!", "A reference is off the sheet, which runs from A1 to Z100."},
    {"#DIV/0!", "Something is divided by zero."},
    {"#VALUE!", "Text or a range stands where one number is needed."},
    {"#NUM!", "A number is too large."},
    {"#CYCLE!", "This cell, or one that it uses, depends on itself."},
};

const FaultText* fault_text(const Value& value) {
  const auto* fault = std::get_if<Fault>(&value);
  return fault ? &fault_texts[std::to_underlying(*fault)] : nullptr;
}

std::string rounded(double number, int decimals) {
  return concat(parse_number<double>(fixed(number, decimals)).value_or(number));
}

/// Short enough for a cell, and so that 0.1 + 0.2 is 0.3.
std::string number_text(double number) {
  if (number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e9))
    return rounded(number, 8);
  int exponent = 0;
  for (; std::abs(number) >= 9.9995; ++exponent) number /= 10;
  for (; std::abs(number) < 0.99995; --exponent) number *= 10;
  return concat(rounded(number, 3), 'e', exponent);
}

std::string shown(const Value& value) {
  if (const FaultText* fault = fault_text(value)) return fault->code;
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  const auto* number = std::get_if<double>(&value);
  return number ? number_text(*number) : "";
}

Style value_style(const Sheet& sheet, Address at) {
  const Value& value = sheet.value(at);
  // Clipping thousands of blank cells would slow every frame.
  if (std::holds_alternative<Blank>(value)) return {};
  if (fault_text(value)) return Style().color(theme::danger).text_align(TextAlign::center);
  if (std::holds_alternative<std::string>(value)) return Style().ellipsis();
  const Style number = Style().ellipsis().text_align(TextAlign::end);
  return sheet.source(at).starts_with('=') ? number.color(theme::accent).font_weight(600) : number;
}

ui::TextField draft_field(Text label, const Editor& editor) {
  return ui::text_field(label, editor.draft, ui::Label::hidden)
      .attr("autocomplete", "off")
      .attr("spellcheck", "false")
      .on_key_down([=](const KeyEvent& event) { editor.on_field_key(event); })
      .on_blur([=] { editor.save(); });
}

/// Two cells wide, and placed against the whole sheet.
View cell_field(const Editor& editor, Address at) {
  const int column = std::min(at.column, column_count - 2);
  return draft_field(concat("Edit ", at.name()), editor)
      .autofocus()
      .on_click([] {}, {.stop = true})  // a click here places the caret
      .position(Position::absolute)
      .top(at.row * cell_height - 4)
      .left(gutter + column * cell_width)
      .width(2 * cell_width)
      .z_index(1);
}

/// Selectors, so that a move wakes only what it leaves and what it reaches.
struct Highlights {
  Selector<int> column, row, cell, edited;

  explicit Highlights(const Editor& editor)
      : column(selector(editor.at[&Address::column])),
        row(selector(editor.at[&Address::row])),
        cell(selector(memo([=] { return editor.at().index(); }))),
        edited(selector(memo(
            [=] { return editor.mode() == Editor::Mode::moving ? -1 : editor.at().index(); }))) {}
};

View cell(const Editor& editor, const Highlights& is, Address at) {
  const Sheet sheet = editor.sheet;
  // clang-format off
  return ui::row({
      ui::text([=] { return shown(sheet.value(at)); })
          .style([=] { return value_style(sheet, at); }).grow(),
      when([=] { return is.edited(at.index()); }, [=] { return cell_field(editor, at); }),
  }).role("gridcell").id(at.name()).test_id(at.name()).style(cell_style)
      .aria("aria-selected", [=] { return is.cell(at.index()); })
      .on_click([=] { editor.select(at); })
      .on_double_click([=] { editor.edit(); });
  // clang-format on
}

Style lit_if(bool selected) {
  return selected ? Style().color(theme::accent).background(theme::divider) : Style();
}

View column_headers(const Highlights& is, Signal<double> scrolled) {
  auto pinned = [=] { return Style().left(scrolled()).z_index(3); };
  std::vector<View> headers = {ui::row("#")
                                   .role("columnheader")
                                   .label("Row")
                                   .style(header_style)
                                   .width(gutter)
                                   .style(pinned)};
  for (int column = 0; column < column_count; ++column) {
    const std::string letter = concat(Address{column, 0}.letter());
    auto lit = [=] { return lit_if(is.column(column)); };
    headers.push_back(ui::row(letter).role("columnheader").style(header_style).style(lit));
  }
  // It is placed against the frame around the grid, so it stays put as the rows scroll.
  auto following = [=] { return Style().left(-scrolled()); };
  return ui::row(headers).role("row").position(Position::absolute).top(0).style(following);
}

View sheet_row(const Editor& editor, const Highlights& is, Signal<double> scrolled, int row) {
  auto pinned = [=] { return lit_if(is.row(row)).left(scrolled()); };
  std::vector<View> cells = {
      ui::row(row + 1).role("rowheader").style(header_style).width(gutter).style(pinned)};
  for (int column = 0; column < column_count; ++column) {
    cells.push_back(cell(editor, is, {column, row}));
  }
  return ui::row(cells).role("row");
}

/// It reaches a gutter's width to the left, so it is never scrolled to behind the row headers.
View ring(const Editor& editor) {
  return ui::row(ui::row().grow().height(cell_height).border(2, theme::accent).radius(3))
      .ref(editor.ring)
      .aria("aria-hidden", true)
      .ignore_pointer()
      .position(Position::absolute)
      .width(gutter + cell_width)
      .padding(0, 0, 0, gutter)
      .style([=] {
        return Style().left(editor.at().column * cell_width).top(editor.at().row * cell_height);
      });
}

View grid(const Editor& editor) {
  const Highlights is(editor);
  auto scrolled = signal(0.0);
  std::vector<View> rows;
  rows.reserve(row_count);
  for (int row = 0; row < row_count; ++row) rows.push_back(sheet_row(editor, is, scrolled, row));

  // clang-format off
  const View scroller = ui::column({
      column_headers(is, scrolled),
      ui::column({rows, ring(editor)})
          .role("rowgroup").position(Position::relative).width(sheet_width).shrink(0),
  }).role("grid").label("Sheet").tab_index(0).ref(editor.grid).autofocus()
      .aria("aria-activedescendant", [=] { return editor.at().name(); })
      .on_key_down([=](const KeyEvent& event) { editor.on_grid_key(event); })
      .on(events::scroll, [=](const ScrollEvent& event) { scrolled.set(event.left); })
      .style(remaining_height).margin(cell_height, 0, 0, 0).overflow(Overflow::scroll)
      .outline(0, transparent).unselectable();

  return ui::column(scroller).style(remaining_height).position(Position::relative)
      .overflow(Overflow::hidden).border(1, theme::divider).border_width(1, 0, 1, 0);
  // clang-format on
}

View formula_bar(const Editor& editor) {
  // clang-format off
  return ui::row({
      ui::text([=] { return editor.at().name(); }).test_id("address").width(gutter + 8).shrink(0)
          .color(theme::accent).font_weight(600).text_align(TextAlign::center),
      draft_field("Formula", editor).font(Font::monospace).grow(),
  }).padding(10, 10, 10, 0);
  // clang-format on
}

View status_line(const Editor& editor) {
  auto explanation = [=] {
    const FaultText* fault = fault_text(editor.sheet.value(editor.at()));
    return fault ? fault->meaning : "";
  };
  // clang-format off
  return ui::row({
      ui::text(explanation).role("status").color(theme::danger).grow(),
      ui::text("Start a formula with =, and use + - * / ( ) SUM AVERAGE MIN MAX COUNT")
          .color(theme::muted),
  }).wrap().gap(0, 16).padding(8, 14).font_size(13);
  // clang-format on
}

}  // namespace

View sheet_view(const Sheet& sheet) {
  const Editor editor{.sheet = sheet};
  return ui::column({formula_bar(editor), grid(editor), status_line(editor)})
      .style(theme::card)
      .overflow(Overflow::hidden)
      .font_size(14)
      .style(remaining_height);
}

}  // namespace spreadsheet
