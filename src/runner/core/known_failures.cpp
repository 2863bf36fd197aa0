#include <weft/runner/known_failures.hpp>

#include <ostream>
#include <unordered_set>
#include <utility>

#include <weft/runner/names.hpp>
#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

/// A `#` starts a comment at the start of a line or after a blank, so a label may hold one.
KnownFailures::Entry parse_line(std::string_view line) {
  std::size_t mark = line.find('#');
  while (mark < line.size() && mark > 0 && line[mark - 1] != ' ' && line[mark - 1] != '\t') {
    mark = line.find('#', mark + 1);
  }
  return {.listed = std::string(trimmed(line.substr(0, mark))),
          .reason = mark < line.size() ? std::string(trimmed(line.substr(mark + 1))) : ""};
}

}  // namespace

KnownFailures::KnownFailures(Path file) : file_(std::move(file)) {
  const std::string text = read_text(file_);
  std::size_t number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (line.contains('\0')) throw InputError(file_, number, "this is not UTF-8 text");
    Entry entry = parse_line(line);
    entry.line = number;
    if (entry.listed.empty()) continue;
    if (by_name_.try_emplace(name_for(entry.listed), entries_.size()).second) {
      entries_.push_back(std::move(entry));
    }
  }
}

const KnownFailures::Entry* KnownFailures::find(const CaseId& id) const {
  const auto found = by_name_.find(id.name);
  return found == by_name_.end() ? nullptr : &entries_[found->second];
}

void KnownFailures::remove(const std::vector<CaseId>& cases) const {
  std::unordered_set<std::string> names;
  for (const CaseId& id : cases) names.insert(id.name);
  // Read it afresh: it may have been edited while the tests ran.
  const std::string bytes = read_bytes(file_);
  replace_file(file_, [&](std::ostream& out) {
    std::string_view rest = bytes;
    if (rest.starts_with(byte_order_mark)) {
      out << byte_order_mark;
      rest.remove_prefix(byte_order_mark.size());
    }
    while (!rest.empty()) {
      const std::size_t end = rest.find('\n');
      const std::string_view line = rest.substr(0, end == std::string_view::npos ? end : end + 1);
      if (!names.contains(name_for(parse_line(line).listed))) out << line;
      rest.remove_prefix(line.size());
    }
  });
}

}  // namespace weft::runner
