#pragma once

#include <cstddef>
#include <iosfwd>

#include <weft/size/report.hpp>

namespace weft::size {

/// Of each file's symbols, these show only the `top` few.
void print_report(const Report& report, std::size_t top, std::ostream& out);
void print_comparison(const Report& before, const Report& after, std::size_t top,
                      std::ostream& out);

}  // namespace weft::size
