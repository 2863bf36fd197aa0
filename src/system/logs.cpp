#include "logs.hpp"

#include <algorithm>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>
#include <weft/services/operations.hpp>

namespace weft::system {
namespace {

constexpr std::size_t most_bookmarks = 32;
constexpr std::uint64_t remembered_size = 256;

std::string bytes_before(const OpenFile& file, std::uint64_t offset) {
  const std::uint64_t size = std::min(offset, remembered_size);
  return file.read(offset - size, size);
}

bool has_whole_characters(const OpenFile& file, std::uint64_t offset) {
  constexpr std::size_t longest_character = 4;
  const std::string next = file.read(offset, longest_character);
  return next.size() > unfinished_character_size(next);
}

}  // namespace

port::Answer Logs::read(const Pending& request) {
  const std::string& path = request.fields.at(0);
  std::optional<Position> since;
  if (request.fields.size() > 1) since = {request.number(1), request.number(2), request.number(3)};
  const auto mark = std::ranges::find_if(
      bookmarks_, [&](const Bookmark& each) { return each.position == since; });
  const bool is_marked = mark != bookmarks_.end();
  const bool is_intact = !is_marked || bytes_before(mark->file, since->offset) == mark->last_bytes;
  const auto is_same_file = [&](const struct stat& status) {
    return status.st_dev == since->device && status.st_ino == since->inode;
  };

  if (struct stat named{}; is_marked && is_intact &&
                           (stat(path.c_str(), &named) != 0 || !is_same_file(named)) &&
                           has_whole_characters(mark->file, since->offset)) {
    return go_on(mark, "continued", true);
  }

  OpenFile file(path);
  const struct stat status = file.status();
  const std::string_view change = !since                  ? "initial"
                                  : !is_same_file(status) ? "rotated"
                                  : !is_intact || std::cmp_less(status.st_size, since->offset)
                                      ? "truncated"
                                      : "continued";
  if (is_marked) bookmarks_.erase(mark);
  const Position from{status.st_dev, status.st_ino, change == "continued" ? since->offset : 0};
  bookmarks_.push_front({from, std::move(file)});
  if (bookmarks_.size() > most_bookmarks) bookmarks_.pop_back();
  return go_on(bookmarks_.begin(), change, false);
}

port::Answer Logs::go_on(Bookmarks::iterator mark, std::string_view change, bool superseded) {
  auto& [position, file, last_bytes] = *mark;
  std::string text = file.read(position.offset, port::chunk_size + 1);
  const bool has_more = superseded || text.size() > port::chunk_size;
  text.resize(std::min(text.size(), port::chunk_size));
  const std::size_t unfinished = unfinished_character_size(text);
  text.resize(text.size() - unfinished);

  const bool has_byte_order_mark = position.offset == 0 && text.starts_with("\uFEFF");
  position.offset += text.size();
  last_bytes = bytes_before(file, position.offset);
  if (has_byte_order_mark) text.erase(0, 3);
  return fields_of(std::move(text), concat(position.device), concat(position.inode),
                   concat(position.offset), change,
                   has_more         ? "more"
                   : unfinished > 0 ? "partial-utf8"
                                    : "at-end");
}

}  // namespace weft::system
