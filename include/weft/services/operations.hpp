#pragma once

#include <cstddef>
#include <string_view>

/// What an app can ask of its port, as "weft/SERVICE/VERB". A site gets the script of each service
/// whose name is in its Wasm module, so these must stay whole literals.
///
/// Each comment gives the request's fields, then those of its reply. A "call" is answered at once.
/// A "watch" gets a `more` reply for each change, and ends only when it is cancelled. Any other may
/// send `more` replies first, with how far it has come, in thousandths. Any may fail.
namespace weft::port {

/// The name of one thing that can be asked.
using Operation = std::string_view;

inline constexpr Operation timer_after = "weft/timer/after";  ///< ms ->
inline constexpr Operation timer_every = "weft/timer/every";  ///< watch: ms ->
inline constexpr Operation timer_now = "weft/timer/now";      ///< call: -> whole ms since 1970

// A time here is in whole microseconds since any fixed moment.
inline constexpr Operation frame_now = "weft/frame/now";  ///< call: -> time
/// whether every animation that waits for it is endless -> the next frame's time, and whether
/// animations that have an end must now finish
inline constexpr Operation frame_next = "weft/frame/next";

// A preference is "dark", "high-contrast" or "reduced-motion".
inline constexpr Operation preference_get = "weft/preference/get";  ///< call: preference -> flag
/// watch: preference -> flag
inline constexpr Operation preference_watch = "weft/preference/watch";

/// method, url, body, the most bytes to accept, then each header's name and value
/// -> status, the url after redirects, body, then each header's name in lower case and value
inline constexpr Operation http_send = "weft/http/send";

// An address is "/path?query#fragment", where "/" is the app's base.
inline constexpr Operation location_get = "weft/location/get";          ///< call: -> address
inline constexpr Operation location_base = "weft/location/base";        ///< call: -> "" or "/a/b"
inline constexpr Operation location_push = "weft/location/push";        ///< call: address ->
inline constexpr Operation location_replace = "weft/location/replace";  ///< call: address ->
inline constexpr Operation location_go = "weft/location/go";            ///< call: -1 or 1 ->
/// watch: -> address. It does not report the app's own pushes and replacements.
inline constexpr Operation location_watch = "weft/location/watch";

inline constexpr Operation page_set_title = "weft/page/set-title";          ///< call: title ->
inline constexpr Operation page_visible = "weft/page/visible";              ///< call: -> flag
inline constexpr Operation page_watch_visible = "weft/page/watch-visible";  ///< watch: -> flag
inline constexpr Operation page_online = "weft/page/online";                ///< call: -> flag
inline constexpr Operation page_watch_online = "weft/page/watch-online";    ///< watch: -> flag

/// watch: -> . While any is open, a host that is asked to close the main window replies to each,
/// and leaves the window open. A page has the browser ask the user instead.
inline constexpr Operation window_watch_close = "weft/window/watch-close";
inline constexpr Operation window_close =
    "weft/window/close";  ///< call: -> . Closes the main window

// An area is "local" or "session". Keys and values are UTF-8.
/// call: area, key -> value, or no field if there is none
inline constexpr Operation storage_get = "weft/storage/get";
inline constexpr Operation storage_set = "weft/storage/set";        ///< call: area, key, value ->
inline constexpr Operation storage_remove = "weft/storage/remove";  ///< call: area, key ->
/// watch: area, key -> , when another tab or process has changed it
inline constexpr Operation storage_watch = "weft/storage/watch";

inline constexpr Operation clipboard_read = "weft/clipboard/read";    ///< -> text
inline constexpr Operation clipboard_write = "weft/clipboard/write";  ///< text ->

// A path is absolute UTF-8. The app's side has checked that, and checks any text that comes back.
/// "open", "save" or "folder", a suggested name, then extensions such as ".txt" -> path.
/// It fails as `canceled` if it is dismissed.
inline constexpr Operation file_choose = "weft/file/choose";
/// path, the most bytes to accept -> bytes. A larger file fails as `resource-limit`.
inline constexpr Operation file_read = "weft/file/read";
/// path, offset, size -> bytes, which are fewer only at the file's end
inline constexpr Operation file_read_range = "weft/file/read-range";
/// path, bytes -> . The file holds all of them, or else what it held before.
inline constexpr Operation file_write = "weft/file/write";
/// path, whether to descend, the most entries to accept -> for each entry its kind ("file",
/// "directory", "symbolic-link" or "other"), path and size, in any order. Links are not followed.
inline constexpr Operation file_list = "weft/file/list";
/// path -> up to `chunk_size` bytes from its start, and whether there are more
inline constexpr Operation file_preview = "weft/file/preview";
/// path -> , once its associated app has been started
inline constexpr Operation file_open = "weft/file/open";
/// path, then the device, inode and offset of the last reply if there was one -> up to `chunk_size`
/// bytes of whole characters, device, inode, the offset after them, the change ("initial",
/// "continued", "rotated" or "truncated") and the state ("more", "at-end" or "partial-utf8")
inline constexpr Operation file_read_log = "weft/file/read-log";
/// watch: -> the path of each file that was dropped on the window
inline constexpr Operation file_watch_drops = "weft/file/watch-drops";

/// The most bytes in a preview, or in a chunk of a log.
inline constexpr std::size_t chunk_size = std::size_t{64} * 1024;
/// In bytes.
inline constexpr std::size_t longest_path = 4096;

/// What `perform_work` takes -> what it sends. It runs in another thread or instance of the
/// program.
inline constexpr Operation work_run = "weft/work/run";

// Values are JSON here.
inline constexpr Operation script_call = "weft/script/call";  ///< name, [arguments] -> result
/// watch: name -> a token and [arguments], each time that a script calls it
inline constexpr Operation script_expose = "weft/script/expose";
/// call: token, whether it succeeded, and the result or else a plain message ->
inline constexpr Operation script_answer = "weft/script/answer";
/// watch: the element's `data-weft-guest`, the guest's name, its properties -> . Cancelling
/// detaches.
inline constexpr Operation guest_attach = "weft/guest/attach";
/// call: the element's `data-weft-guest`, new properties ->
inline constexpr Operation guest_update = "weft/guest/update";

// Only a page is asked these. They bring it the script for what a document does by itself.
inline constexpr Operation layer_expect = "weft/layer/expect";  ///< call: -> . A layer is coming
inline constexpr Operation editor_use = "weft/editor/use";      ///< call: -> . So is a code editor

}  // namespace weft::port
