#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <weft/reactive/memo.hpp>
#include <weft/services/async.hpp>
#include <weft/services/url.hpp>

/// The state of the page or window that an app is in.
namespace weft {

// Each of these is reactive.
const Location& location();
bool visible();
bool online();

enum class History : std::uint8_t { push, replace };

/// Goes to an address within the app: "/posts/7?tab=replies", "?page=2" or "#/active". Any other is
/// refused with a warning. Going to where the app already is adds nothing to the history.
void navigate(std::string_view address, History history = History::push);

/// As the browser's buttons. The location changes in a later turn.
void go_back();
void go_forward();

/// What a link's `href` must be to lead to an address within the app.
std::string href_for(std::string_view address);

/// Keeps the title of the page or window equal to `text`. The newest call wins while its scope
/// lasts.
void page_title(Prop<std::string> text);

namespace clipboard {

Async<std::string> read();
Async<> write(std::string text);

}  // namespace clipboard
}  // namespace weft
