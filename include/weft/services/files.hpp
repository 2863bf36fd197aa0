#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <weft/services/timers.hpp>

/// Files, and the choosers for them. Paths are absolute UTF-8, of up to 4,096 bytes. A page can
/// choose a file, read one that was chosen or dropped, and save one; all else is `unavailable`
/// there.
namespace weft::files {

/// Each asks the user for a path, or fails as `canceled`. Extensions are written as ".txt".
///
///     const std::string path = co_await files::choose_file({".txt"});
///     draft.set(co_await files::read_text(path));
Async<std::string> choose_file(std::vector<std::string> extensions = {});
Async<std::string> choose_save_path(std::string suggested_name);
Async<std::string> choose_folder();

/// Calls `receive` with the paths of the files that are dropped on the window, each time that some
/// are, until the current scope ends. They can be read as chosen files can.
template <std::invocable<std::vector<std::string>> F>
void on_drop(F receive) {
  detail::listen({port::file_watch_drops},
                 [receive = std::move(receive)](port::Reply& reply) mutable {
                   if (reply.kind == port::Reply::Kind::more && !reply.fields.empty())
                     receive(std::move(reply.fields));
                 });
}

/// The default limit on reading a whole file: 256 MiB.
inline constexpr std::size_t largest_whole_read = std::size_t{256} << 20;

/// A whole file. One that is larger than `limit` fails as `resource_limit`.
Async<std::string> read_bytes(std::string path, std::size_t limit = largest_whole_read);

/// A whole file of UTF-8, without its byte-order mark. Anything else fails as `invalid_utf8`.
Async<std::string> read_text(std::string path, std::size_t limit = largest_whole_read);

/// Part of a file of any size. It is short only at the file's end.
Async<std::string> read_range(std::string path, std::uint64_t offset, std::size_t size);

/// Makes or replaces a file. However it ends, the file holds either all of `bytes` or what it held
/// before.
Async<> write(std::string path, std::string bytes);

/// One thing in a folder.
struct Entry {
  /// What it is in itself: a link is not followed.
  enum class Kind : std::uint8_t { file, directory, symbolic_link, other };

  /// What it is, its absolute path, and its size in bytes.
  Kind kind = Kind::other;
  std::string path;
  std::uint64_t size = 0;

  friend bool operator==(const Entry&, const Entry&) = default;
};

/// What a folder holds, in order of path. More than `limit` entries fail as `resource_limit`.
Async<std::vector<Entry>> list(std::string path, std::size_t limit = 100'000);

/// As `list`, with all that is beneath it. Links are listed and not followed.
Async<std::vector<Entry>> scan(std::string path, std::size_t limit = 1'000'000);

/// The start of a text file.
struct Preview {
  std::string text;        ///< up to 64 KiB
  bool truncated = false;  ///< whether the file goes on

  friend bool operator==(const Preview&, const Preview&) = default;
};

/// Reads the start of a file of any size. Bytes that are not UTF-8 fail as `invalid_utf8`.
Async<Preview> preview(std::string path);

/// Opens a file in the app that is associated with its type.
Async<> open(std::string path);

/// How far a log has been read.
struct LogPosition {
  /// Which file it was, and the byte to go on from.
  std::uint64_t device = 0, inode = 0, offset = 0;

  friend bool operator==(const LogPosition&, const LogPosition&) = default;
};

/// What `read_log` gives.
struct LogChunk {
  /// What has become of the file. After a rotation or truncation, the text is from its start.
  enum class Change : std::uint8_t { initial, continued, rotated, truncated };
  /// Whether more can be read now. `partial_utf8` is an end in the middle of a character.
  enum class State : std::uint8_t { more, at_end, partial_utf8 };

  std::string text;                 ///< up to 64 KiB of whole characters
  LogPosition next;                 ///< for the next `read_log`
  Change change = Change::initial;  ///< since the position that was given
  State state = State::at_end;      ///< after this text

  friend bool operator==(const LogChunk&, const LogChunk&) = default;
};

/// What a log has gained since a position, or else its start.
Async<LogChunk> read_log(std::string path, std::optional<LogPosition> since = {});

/// Gives `receive` a log's chunks until the task is cancelled, looking for more after each `pause`.
/// It waits out the moment of a rotation when there is no file.
template <std::invocable<const LogChunk&> F>
Async<> follow_log(std::string path, F receive, Duration pause = 250) {
  for (std::optional<LogPosition> position;;) {
    Result<LogChunk> chunk = co_await attempt(read_log(path, position));
    if (chunk) {
      position = chunk->next;
      if (!chunk->text.empty() || chunk->change != LogChunk::Change::continued) receive(*chunk);
    } else if (!position || chunk.error().kind != Failure::Kind::not_found) {
      co_await chunk.error();
    }
    if (!chunk || chunk->state != LogChunk::State::more) co_await delay(pause);
  }
}

}  // namespace weft::files
