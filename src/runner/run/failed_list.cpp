#include "failed_list.hpp"

#include <ostream>

#include "../formats/verdict.hpp"

namespace weft::runner {

FailedList::FailedList(const Project& project)
    : file_(project.root / ".weft" / (project.name + ".failed")) {
  if (!exists(file_)) return;
  const std::string text = read_text(file_);
  for (const std::string_view name : lines_of(text)) names_.emplace(name);
}

void FailedList::update(const Matrix& results) {
  bool changed = false;
  for (const auto& [id, cells] : results.rows()) {
    const Verdict verdict = verdict_of(*cells.front());
    if (is_red(verdict)) {
      changed |= names_.insert(id.name).second;
    } else if (verdict == Verdict::pass || verdict == Verdict::xfail) {
      changed |= names_.erase(id.name) > 0;
    }
  }
  if (!changed) return;
  replace_file(file_.parent_path() / ".gitignore", [](std::ostream& out) { out << "*\n"; });
  replace_file(file_, [&](std::ostream& out) {
    for (const std::string& name : names_) out << name << '\n';
  });
}

}  // namespace weft::runner
