// The page reads fractions, as it formats them: the C++ library's code for that is too large.

#include <weft/base/parse_number.hpp>

extern "C" [[clang::import_module("weft"), clang::import_name("parse")]] double weft_parse(
    const char* text, std::size_t size);

namespace weft {

double detail::nearest_double(std::string_view decimal) {
  return weft_parse(decimal.data(), decimal.size());
}

}  // namespace weft
