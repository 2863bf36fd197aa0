#pragma once

#include <fribidi.h>
#include <hb.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "characters.hpp"

namespace weft::text {

/// Bytes of one script and one bidi level.
struct Item {
  std::size_t begin = 0;
  std::size_t end = 0;
  hb_script_t script = HB_SCRIPT_LATIN;
  std::uint8_t level = 0;

  bool right_to_left() const { return level % 2 != 0; }
};

class Itemizer {
 public:
  /// `text` holds a "\n" only at its end. The items last until the next call.
  std::span<const Item> itemize(std::string_view text, bool right_to_left);

 private:
  void resolve_levels(bool right_to_left);

  Characters characters_;
  std::vector<FriBidiCharType> types_;
  std::vector<FriBidiBracketType> brackets_;
  std::vector<FriBidiLevel> levels_;
  std::vector<Item> items_;
};

}  // namespace weft::text
