#include <weft/base/spelling.hpp>

#include <array>

#include <weft/base/lower_case.hpp>

namespace weft {
namespace {

bool same_letter(char a, char b) { return in_lower_case(a) == in_lower_case(b); }

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  constexpr std::size_t longest = 64;
  a = a.substr(0, longest);
  b = b.substr(0, longest);

  // cost[i][j] is the distance between the first i bytes of `a` and the first j of `b`.
  std::array<std::array<unsigned char, longest + 1>, longest + 1> cost{};
  for (std::size_t i = 0; i <= longest; ++i) cost[i][0] = cost[0][i] = i;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replaced = cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
      int least = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        least = std::min(least, cost[i - 2][j - 2] + 1);
      }
      cost[i][j] = least;
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace weft
