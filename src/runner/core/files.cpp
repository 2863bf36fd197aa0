#include <weft/runner/files.hpp>

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>
#include <ranges>
#include <span>

#include <weft/base/descriptor.hpp>
#include <weft/base/restore.hpp>

namespace weft::runner {
namespace {

namespace fs = std::filesystem;
using Segments = std::span<const std::string>;

std::vector<std::string> segments_of(std::string_view path) {
  std::vector<std::string> segments;
  for (const auto segment : std::views::split(path, '/')) {
    const std::string_view text(segment);
    if (!text.empty() && text != ".") segments.emplace_back(text);
  }
  return segments;
}

bool segments_cover(Segments pattern, Segments path) {
  if (pattern.empty()) return true;
  if (pattern[0] == "**") {
    return segments_cover(pattern.subspan(1), path) ||
           (!path.empty() && segments_cover(pattern, path.subspan(1)));
  }
  return !path.empty() && fnmatch(pattern[0].c_str(), path[0].c_str(), 0) == 0 &&
         segments_cover(pattern.subspan(1), path.subspan(1));
}

/// Whether a link is to a folder on the way to it, so that following it would never end.
bool leads_back(const Path& link) {
  for (Path above = absolute(link); above.has_relative_path();) {
    above = above.parent_path();
    if (equivalent(above, link)) return true;
  }
  return false;
}

void find_below(const Path& root, const Path& here, Segments pattern,
                std::vector<std::string>& found) {
  const std::string& segment = pattern[0];
  const bool last = pattern.size() == 1;
  const auto take = [&](const Path& match, bool is_folder) {
    // A broken link is kept, so that its case fails rather than goes missing.
    if (last && !is_folder) found.push_back(match);
    if (!last && is_folder) find_below(root, match, pattern.subspan(1), found);
  };

  if (segment.find_first_of("*?[") == std::string::npos) {
    const Path match = here / segment;
    if (exists(symlink_status(root / match))) take(match, is_directory(root / match));
    return;
  }
  if (segment == "**" && !last) take(here, true);
  for (const fs::directory_entry& entry : fs::directory_iterator(root / here)) {
    const Path name = entry.path().filename();
    if (fnmatch(segment.c_str(), name.c_str(), FNM_PERIOD) != 0) continue;
    if (segment != "**") {
      take(here / name, entry.is_directory());
    } else if (!entry.is_directory()) {
      take(here / name, false);
    } else if (!entry.is_symlink() || !leads_back(entry.path())) {
      find_below(root, here / name, pattern, found);
    }
  }
}

[[noreturn]] void cannot(const char* action, const Path& file) {
  throw InputError(file, 0, std::string("cannot ") + action + " it: " + std::strerror(errno));
}

void write_to(const Path& destination, const Path& known_as,
              FunctionRef<void(std::ostream&)> write) {
  std::ofstream out(destination, std::ios::binary);
  if (!out) cannot("write", known_as);
  write(out);
  out.close();
  if (!out) cannot("write", known_as);
}

}  // namespace

std::string located(const Path& file, std::size_t line, std::size_t column,
                    std::string_view message) {
  std::string text = file;
  if (line > 0) text += ':' + std::to_string(line);
  if (line > 0 && column > 0) text += ':' + std::to_string(column);
  return text.append(": ").append(message);
}

std::string read_bytes(const Path& file) {
  constexpr std::size_t largest = std::size_t{256} << 20;
  const Descriptor in(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!in) cannot("read", file);
  std::string bytes;
  char piece[1 << 16];
  while (const ssize_t size = read(in.get(), piece, sizeof piece)) {
    if (size < 0) cannot("read", file);
    bytes.append(piece, size);
    if (bytes.size() > largest) throw InputError(file, 0, "it is larger than 256 MiB");
  }
  return bytes;
}

std::string read_text(const Path& file) {
  std::string text = read_bytes(file);
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  return lines;
}

bool is_standard_output(const Path& file) {
  std::error_code ignored;
  return equivalent(file, "/dev/stdout", ignored);
}

void replace_file(const Path& file, FunctionRef<void(std::ostream&)> write) {
  if (is_standard_output(file)) return write(std::cout);
  const fs::file_status old = status(file);
  // Such as a pipe, which must not be renamed over.
  if (exists(old) && !is_regular_file(old)) {
    write_to(file, file, write);
    return;
  }
  const Path real = weakly_canonical(absolute(file));
  create_directories(real.parent_path());
  const Path draft = real.parent_path() / (".weft-" + std::to_string(getpid()) + ".tmp");
  detail::or_undo(
      [&] {
        write_to(draft, file, write);
        if (exists(old)) permissions(draft, old.permissions());
        const Descriptor written(open(draft.c_str(), O_RDONLY | O_CLOEXEC));
        if (fsync(written.get()) != 0) cannot("write", file);
        rename(draft, real);
      },
      [&] { unlink(draft.c_str()); });
}

std::vector<std::string> find_files(const Path& root, const std::string& pattern) {
  std::vector<std::string> found;
  const std::vector<std::string> segments = segments_of(pattern);
  if (!segments.empty()) find_below(root, pattern.starts_with('/') ? "/" : "", segments, found);
  std::ranges::sort(found);
  return found;
}

bool covers(std::string_view pattern, std::string_view path) {
  return segments_cover(segments_of(pattern), segments_of(path));
}

}  // namespace weft::runner
