#include <weft/widgets/sort.hpp>

#include <algorithm>
#include <numeric>

namespace weft::detail {

std::vector<std::size_t> sorted_places(std::size_t count, bool descending,
                                       FunctionRef<bool(std::size_t, std::size_t)> less) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0UZ);  // NOLINT(*-use-ranges): not in Emscripten 4
  std::ranges::stable_sort(
      places, [&](std::size_t a, std::size_t b) { return descending ? less(b, a) : less(a, b); });
  return places;
}

}  // namespace weft::detail
