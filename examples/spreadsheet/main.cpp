// A spreadsheet of 26 by 100 cells, with formulas.

#include <weft/weft.hpp>

#include "view.hpp"

using namespace weft;
using namespace spreadsheet;

constexpr const char* picnic[][4] = {
    {"Picnic", "Price", "Quantity", "Cost"},
    {"Bread", "2.5", "4", "=B2*C2"},
    {"Cheese", "6.25", "2", "=B3*C3"},
    {"Apples", "0.5", "12", "=B4*C4"},
    {"Lemonade", "1.75", "6", "=B5*C5"},
    {"", "", "", ""},
    {"Total", "", "=SUM(C2:C5)", "=SUM(D2:D5)"},
    {"Dearest", "=MAX(B2:B5)", "", "=MAX(D2:D5)"},
    {"People", "", "6", ""},
    {"Each pays", "", "", "=D7/C9"},
};

View spreadsheet_app() {
  const Sheet sheet;
  Range{{0, 0}, {3, std::size(picnic) - 1}}.for_each(
      [&](Address at) { sheet.set(at, picnic[at.row][at.column]); });

  // clang-format off
  return ui::page(ui::column({
      ui::heading("Spreadsheet").font_size(24),
      sheet_view(sheet),
  }).gap(16).width(percent(100)).height(percent(100)).max_width(1200))
      .height(percent(100)).padding(24);
  // clang-format on
}

int main(int argc, char** argv) { return run(spreadsheet_app, argc, argv); }
