#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <weft/reactive/memo.hpp>
#include <weft/services/async.hpp>
#include <weft/services/url.hpp>

/// The state of the page or window that an app is in.
namespace weft {

/// Where the app is. It is reactive.
const Location& location();
/// Whether the page or window can be seen. It is reactive.
bool visible();
/// Whether there is a network, which does not mean that a server can be reached. It is reactive.
bool online();

/// Whether `navigate` adds an entry to the history, or takes the place of the current one.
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
///
///     page_title([=] { return concat("Inbox (", count(), ")"); });
void page_title(Prop<std::string> text);

/// The system's clipboard, as plain text. A refusal fails as `permission_denied`.
namespace clipboard {

/// The text that it holds.
Async<std::string> read();
/// Replaces what it holds.
Async<> write(std::string text);

}  // namespace clipboard
}  // namespace weft
