#pragma once

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <string_view>

#include <weft/size/report.hpp>

namespace weft::size {

/// "17,408"
std::string grouped(Bytes bytes);

/// "counter, web"
std::string title_of(const Subject& subject);

/// "name (owner)"
std::string label_of(const Symbol& symbol);

/// Figures in columns, and then what they are of, which may be of any length.
void print_row(std::ostream& out, std::initializer_list<std::string_view> figures,
               std::string_view label);

}  // namespace weft::size
