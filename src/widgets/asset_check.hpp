#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/spelling.hpp>

namespace weft::detail {

/// `declared` is sorted.
inline void check_asset(std::string_view name, const std::vector<std::string>& declared,
                        Site site) {
  if (std::ranges::binary_search(declared, name)) return;
  const std::string advice = declared.empty() ? "; it is empty, or weft_add_app was not given one"
                                              : did_you_mean(name, declared);
  warn(Diagnostic{"unknown-asset: \"", name.substr(0, 200), "\" is not in the app's ASSETS folder",
                  advice}
           .add_site("asked for", site));
}

}  // namespace weft::detail
