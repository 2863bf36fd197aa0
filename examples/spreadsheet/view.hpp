#pragma once

#include <weft/view.hpp>

#include "sheet.hpp"

namespace spreadsheet {

/// The formula bar, the grid, and a line that explains the selected cell.
weft::View sheet_view(const Sheet& sheet);

}  // namespace spreadsheet
