#include <weft/widgets/conversion.hpp>

namespace weft {

std::string_view ui::trim(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0", "\u3000"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

const char* detail::number_advice(bool whole) {
  return whole ? "Enter a whole number" : "Enter a number";
}

std::string detail::range_advice(std::string_view kind, std::string_view min,
                                 std::string_view max) {
  return concat("Enter ", kind, " from ", min, " to ", max);
}

std::string detail::integer_advice(std::string_view text, IntegerRange range) {
  if (text.starts_with('+') || text.starts_with('-')) text.remove_prefix(1);
  const bool whole = !text.empty() && text.find_first_not_of("0123456789") == text.npos;
  if (!whole) return number_advice(true);
  return range_advice("a number", Digits(range.min), Digits(range.max));
}

}  // namespace weft
