#include <weft/services/files.hpp>

#include <algorithm>

#include <weft/base/utf8.hpp>
#include <weft/services/ask.hpp>
#include <weft/services/demand.hpp>

namespace weft::files {
namespace {

using detail::question;
using detail::whole_number;
using Kind = Failure::Kind;

/// For a question whose first field is a path.
Async<port::Answer> ask_about_path(detail::Question about) {
  const std::string& path = about.fields.front();
  if (path.size() > port::longest_path) {
    co_return Failure{Kind::invalid_path, "a path has at most 4,096 bytes"};
  }
  if (path.contains('\0') || !is_utf8(path)) {
    co_return Failure{Kind::invalid_path, "a path is UTF-8, with no zero byte"};
  }
  if (!path.starts_with('/')) co_return Failure{Kind::invalid_path, path + " is not absolute"};
  detail::demand<detail::Service::files>();
  co_return co_await ask(std::move(about));
}

Async<std::string> first_field(Async<port::Answer> answer) {
  co_return std::move((co_await std::move(answer)).at(0));
}

Async<> without_answer(Async<port::Answer> answer) { co_await std::move(answer); }

Result<std::string> as_text(std::string bytes, const std::string& path) {
  if (!is_utf8(bytes)) return std::unexpected(Failure{Kind::invalid_utf8, path});
  if (bytes.starts_with("\uFEFF")) bytes.erase(0, 3);
  return bytes;
}

template <class Enum, std::size_t Count>
Enum named(std::string_view name, const std::string_view (&names)[Count]) {
  return static_cast<Enum>(std::find(names, names + Count - 1, name) - names);
}

Async<std::vector<Entry>> entries(std::string path, bool descend, std::size_t limit) {
  static constexpr std::string_view kinds[] = {"file", "directory", "symbolic-link", "other"};
  port::Answer answer =
      co_await ask_about_path(question(port::file_list, std::move(path), descend, limit));
  std::vector<Entry> found;
  found.reserve(answer.size() / 3);
  for (std::size_t index = 0; index + 2 < answer.size(); index += 3) {
    found.push_back({named<Entry::Kind>(answer[index], kinds), std::move(answer[index + 1]),
                     whole_number(answer[index + 2])});
  }
  std::ranges::sort(found, {}, &Entry::path);
  co_return found;
}

}  // namespace

Async<std::string> choose_file(std::vector<std::string> extensions) {
  detail::Question choice = question(port::file_choose, "open", "");
  choice.fields.append_range(extensions);
  return first_field(ask(std::move(choice)));
}

Async<std::string> choose_save_path(std::string suggested_name) {
  return first_field(ask(question(port::file_choose, "save", std::move(suggested_name))));
}

Async<std::string> choose_folder() {
  return first_field(ask(question(port::file_choose, "folder", "")));
}

Async<std::string> read_bytes(std::string path, std::size_t limit) {
  return first_field(ask_about_path(question(port::file_read, std::move(path), limit)));
}

Async<std::string> read_text(std::string path, std::size_t limit) {
  co_return as_text(co_await read_bytes(path, limit), path);
}

Async<std::string> read_range(std::string path, std::uint64_t offset, std::size_t size) {
  return first_field(
      ask_about_path(question(port::file_read_range, std::move(path), offset, size)));
}

Async<> write(std::string path, std::string bytes) {
  return without_answer(
      ask_about_path(question(port::file_write, std::move(path), std::move(bytes))));
}

Async<std::vector<Entry>> list(std::string path, std::size_t limit) {
  return entries(std::move(path), false, limit);
}

Async<std::vector<Entry>> scan(std::string path, std::size_t limit) {
  return entries(std::move(path), true, limit);
}

Async<Preview> preview(std::string path) {
  port::Answer answer = co_await ask_about_path(question(port::file_preview, path));
  const bool truncated = answer.at(1) == "true";
  if (truncated) answer[0].resize(answer[0].size() - unfinished_character_size(answer[0]));
  std::string text = co_await as_text(std::move(answer[0]), path);
  co_return Preview{std::move(text), truncated};
}

Async<> open(std::string path) {
  return without_answer(ask_about_path(question(port::file_open, std::move(path))));
}

Async<LogChunk> read_log(std::string path, std::optional<LogPosition> since) {
  static constexpr std::string_view changes[] = {"initial", "continued", "rotated", "truncated"};
  static constexpr std::string_view states[] = {"more", "at-end", "partial-utf8"};
  detail::Question next =
      since ? question(port::file_read_log, path, since->device, since->inode, since->offset)
            : question(port::file_read_log, path);
  port::Answer answer = co_await ask_about_path(std::move(next));
  LogChunk chunk{
      .text = std::move(answer.at(0)),
      .next = {whole_number(answer.at(1)), whole_number(answer.at(2)), whole_number(answer.at(3))},
      .change = named<LogChunk::Change>(answer.at(4), changes),
      .state = named<LogChunk::State>(answer.at(5), states)};
  // One stray byte must not end the following of a log.
  chunk.text = with_replacement_characters(chunk.text);
  co_return chunk;
}

}  // namespace weft::files
