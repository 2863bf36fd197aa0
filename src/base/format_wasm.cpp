// The page formats fractions: the C++ library's code for that is 39 KB compressed.

#include <weft/base/format.hpp>

extern "C" [[clang::import_module("weft"), clang::import_name("format")]] std::size_t weft_format(
    char* text, double number, int digits);

namespace weft {
namespace {

// Values of `digits` that are not a count of decimals.
constexpr int shortest_double = -1;
constexpr int shortest_float = -2;

}  // namespace

Digits::Digits(double number) noexcept : Digits(number, shortest_double) {}

Digits::Digits(float number) noexcept : Digits(number, shortest_float) {}

Digits::Digits(double number, int decimals) noexcept : end_(weft_format(text_, number, decimals)) {}

}  // namespace weft
