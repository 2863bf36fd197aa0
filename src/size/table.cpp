#include "table.hpp"

#include <ostream>

#include <weft/base/format.hpp>
#include <weft/runner/text.hpp>

namespace weft::size {

std::string grouped(Bytes bytes) {
  if (bytes < 0) return '-' + grouped(-bytes);
  std::string digits = concat(bytes);
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
  return digits;
}

std::string amount(Bytes bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1024;
  if (kilobytes < 1) return concat(bytes, bytes == 1 ? " byte" : " bytes");
  if (kilobytes < 1024) return concat(fixed(kilobytes, 1), " KB");
  return concat(fixed(kilobytes / 1024, 2), " MB");
}

std::string title_of(const Subject& subject) {
  return concat(runner::one_line(subject.name), ", ", name_of(subject.host));
}

std::string label_of(const Symbol& symbol) { return concat(symbol.name, " (", symbol.owner, ')'); }

void print_row(std::ostream& out, std::initializer_list<std::string_view> figures,
               std::string_view label) {
  for (const std::string_view figure : figures) {
    out << ' ';
    out.width(10);
    out << figure;
  }
  out << "  " << runner::one_line(label) << '\n';
}

}  // namespace weft::size
