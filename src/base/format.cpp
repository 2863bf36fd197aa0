#include <weft/base/format.hpp>

namespace weft {

void Digits::write_integer(std::uint64_t magnitude, bool negative) noexcept {
  start_ = end_ = sizeof text_;
  do {
    text_[--start_] = static_cast<char>('0' + magnitude % 10);
    magnitude /= 10;
  } while (magnitude != 0);
  if (negative) text_[--start_] = '-';
}

std::string detail::join(std::initializer_list<std::string_view> pieces) {
  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  std::string joined(size, '\0');
  char* end = joined.data();
  for (const std::string_view piece : pieces) end += piece.copy(end, piece.size());
  return joined;
}

}  // namespace weft
