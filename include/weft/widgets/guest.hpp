#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/services/json.hpp>
#include <weft/view/box.hpp>

namespace weft {
namespace detail {

void lend(Box element, std::string_view name, Readable<std::string> properties);

}  // namespace detail

namespace js {

/// Hands an element to the function `name` of the app's SCRIPT, once it is on the page. The script
/// is given the properties as JSON, is told when they change, and cleans up when the current scope
/// ends. They are a value, a signal or a lambda. Off the web, the element stays as it is.
///
///     js::guest(html::canvas(), "chart", [=] { return points(); })
template <std::derived_from<Box> Host, class Properties>
Host guest(Host element, std::string_view name, Properties properties) {
  detail::lend(element, name, memo([properties = std::move(properties)]() mutable {
                 if constexpr (std::invocable<Properties&>) {
                   return to_json(properties());
                 } else {
                   return to_json(properties);
                 }
               }));
  return element;
}

}  // namespace js
}  // namespace weft
