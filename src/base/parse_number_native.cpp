#include <weft/base/parse_number.hpp>

#include <clocale>
#include <cstdlib>
#include <string>

namespace weft {

// `std::from_chars` does not say whether a number out of range was too large or too small.
double detail::nearest_double(std::string_view decimal) {
  static const auto c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  return strtod_l(std::string(decimal).c_str(), nullptr, c_locale);
}

}  // namespace weft
