#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <map>
#include <ostream>
#include <utility>

#include <weft/base/format.hpp>

#include "print.hpp"
#include "table.hpp"
#include "words.hpp"

namespace weft::size {
namespace {

std::string signed_figure(Bytes change) { return (change > 0 ? "+" : "") + grouped(change); }

/// The sizes of some things, before and after.
class Changes {
 public:
  enum When : std::uint8_t { before, after };

  void add(When when, const std::string& name, Bytes bytes) { sizes_[name][when] += bytes; }

  /// Shows those that changed, most first.
  void print(std::ostream& out, std::string_view heading,
             std::size_t most = std::numeric_limits<std::size_t>::max()) const {
    std::multimap<Bytes, const Sizes::value_type*> by_change;
    for (const auto& entry : sizes_) {
      const Bytes change = entry.second[after] - entry.second[before];
      if (change != 0) by_change.emplace(-std::abs(change), &entry);
    }
    if (by_change.empty() || most == 0) return;
    out << '\n';
    print_row(out, {"change", "before", "after"}, heading);
    Pair others{};
    std::size_t seen = 0;
    for (const auto& [change, entry] : by_change) {
      if (seen++ < most) {
        print_pair(out, entry->second, entry->first);
      } else {
        for (const When when : {before, after}) others[when] += entry->second[when];
      }
    }
    if (seen > most) print_pair(out, others, concat(seen - most, " more"));
  }

 private:
  using Pair = std::array<Bytes, 2>;
  using Sizes = std::map<std::string, Pair>;

  static void print_pair(std::ostream& out, const Pair& pair, std::string_view label) {
    print_row(
        out,
        {signed_figure(pair[after] - pair[before]), grouped(pair[before]), grouped(pair[after])},
        label);
  }

  Sizes sizes_;
};

/// A hash changes with the contents, so "assets-1f2e3d4c/a.css" is compared as "assets/a.css".
std::string without_hashes(std::string_view name) {
  constexpr std::size_t shortest_hash = 8;
  std::string plain(take_until(name, "-."));
  while (!name.empty()) {
    const char mark = name[0];
    name.remove_prefix(1);
    const std::size_t digits = name.find_first_not_of("0123456789abcdef");
    if (digits < name.size() && digits >= shortest_hash &&
        (name[digits] == '.' || name[digits] == '/')) {
      name.remove_prefix(digits);
    } else {
      plain += mark;
    }
    plain += take_until(name, "-.");
  }
  return plain;
}

struct Comparison {
  Changes downloads, files, sections, owners, symbols;

  void add(Changes::When when, const Subject& subject) {
    for (const File& file : subject.files) {
      downloads.add(when, without_hashes(file.name), file.download);
      files.add(when, without_hashes(file.name), file.bytes);
      for (const Section& section : file.sections) sections.add(when, section.name, section.bytes);
      for (const Owner& owner : file.owners) owners.add(when, owner.name, owner.bytes);
      for (const Symbol& symbol : file.symbols) symbols.add(when, label_of(symbol), symbol.bytes);
    }
  }
};

bool has_names(const Subject& subject) {
  return std::ranges::any_of(subject.files, [](const File& file) { return !file.owners.empty(); });
}

void print_total(std::ostream& out, Bytes before, Bytes after, std::string_view what) {
  out << amount(after) << what;
  if (after == before) {
    out << ", as before";
  } else {
    out << ", " << amount(std::abs(after - before)) << (after > before ? " more" : " less");
  }
}

void print_changes(const Subject& before, const Subject& after, std::size_t top,
                   std::ostream& out) {
  out << title_of(after) << ": ";
  if (after.host == Host::desktop) {
    print_total(out, before.bytes(), after.bytes(), " stripped");
    out << "; ";
  }
  print_total(out, before.download(), after.download(), " to download");
  out << '\n';

  Comparison changes;
  changes.add(Changes::before, before);
  changes.add(Changes::after, after);
  changes.downloads.print(out, "file, as downloaded");
  changes.files.print(out, "file, raw");
  changes.sections.print(out, "section");
  if (has_names(before) && has_names(after)) {
    changes.owners.print(out, "owner");
    changes.symbols.print(out, "function or data", top);
  } else if (has_names(before) || has_names(after)) {
    out << "\nOnly one of the two has names, so owners are not compared.\n";
  }
}

/// The subject of the same name and host or, if each report has one for that host, that one.
const Subject* counterpart(const Subject& subject, const Report& own, const Report& other) {
  const auto is_alone = [&](const Report& report) {
    return std::ranges::count(report, subject.host, &Subject::host) == 1;
  };
  const bool any_name = is_alone(own) && is_alone(other);
  const auto found = std::ranges::find_if(other, [&](const Subject& each) {
    return each.host == subject.host && (any_name || each.name == subject.name);
  });
  return found == other.end() ? nullptr : &*found;
}

}  // namespace

void print_comparison(const Report& before, const Report& after, std::size_t top,
                      std::ostream& out) {
  const char* gap = "";
  for (const Subject& subject : after) {
    out << std::exchange(gap, "\n");
    if (const Subject* old = counterpart(subject, after, before)) {
      print_changes(*old, subject, top, out);
    } else {
      out << title_of(subject) << ": only in the new report\n";
    }
  }
  for (const Subject& subject : before) {
    if (counterpart(subject, before, after)) continue;
    out << std::exchange(gap, "\n") << title_of(subject) << ": only in the old report\n";
  }
}

}  // namespace weft::size
