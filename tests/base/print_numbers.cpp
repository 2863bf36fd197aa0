// Reads 64-bit patterns, and prints each in every way that numbers.test.mjs checks.

#include <bit>
#include <cstdint>
#include <iostream>

#include <weft/base/format.hpp>

int main() {
  int decimals = 0;
  for (std::uint64_t bits = 0; std::cin >> bits >> decimals;) {
    const auto number = std::bit_cast<double>(bits);
    std::cout << weft::concat(number, ' ', static_cast<float>(number), ' ',
                              weft::fixed(number, decimals), ' ', bits, ' ',
                              static_cast<std::int64_t>(bits), '\n');
  }
}
