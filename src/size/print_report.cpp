#include <algorithm>
#include <ostream>
#include <span>

#include <weft/base/format.hpp>

#include "owners.hpp"
#include "print.hpp"
#include "table.hpp"

namespace weft::size {
namespace {

void print_files(const Subject& subject, std::ostream& out) {
  std::vector<const File*> files;
  files.reserve(subject.files.size());
  for (const File& file : subject.files) files.push_back(&file);
  std::ranges::stable_sort(files, std::ranges::greater(), &File::download);
  print_row(out, {"bytes", subject.host == Host::web ? "brotli" : "gzip"}, "file");
  for (const File* file : files) {
    print_row(out, {grouped(file->bytes), grouped(file->download)}, file->name);
  }
  print_row(out, {grouped(subject.bytes()), grouped(subject.download())}, "total");
}

void print_sections(const File& file, std::ostream& out) {
  out << '\n';
  print_row(out, {"bytes", ""}, "section of " + file.name);
  Bytes small = 0;
  for (const Section& section : file.sections) {
    if (section.bytes * 100 < file.bytes) {
      small += section.bytes;
    } else {
      print_row(out, {grouped(section.bytes), ""}, section.name);
    }
  }
  if (small > 0) print_row(out, {grouped(small), ""}, "the others, each under 1%");
}

void print_owners(const File& file, std::ostream& out) {
  out << '\n';
  print_row(out, {"bytes", "download"}, "owner in " + file.name + " (~ marks an estimate)");
  for (const Owner& owner : file.owners) {
    print_row(out, {grouped(owner.bytes), '~' + grouped(owner.download)}, owner.name);
  }
}

void print_symbols(const File& file, std::size_t top, std::ostream& out) {
  if (top == 0) return;
  out << '\n';
  print_row(out, {"bytes", "copies"}, "largest functions and data in " + file.name);
  for (const Symbol& symbol : std::span(file.symbols).first(std::min(top, file.symbols.size()))) {
    print_row(out, {grouped(symbol.bytes), grouped(symbol.count)}, label_of(symbol));
  }
}

void print_advice(const Subject& subject, std::ostream& out) {
  constexpr Bytes worth_saying = Bytes{5} * 1024;
  Bytes cost = 0;
  for (const File& file : subject.files) {
    for (const Owner& owner : file.owners) cost += converts_text(owner.name) ? owner.download : 0;
  }
  if (subject.host != Host::web || cost < worth_saying) return;
  out << "About " << amount(cost)
      << " of that is std::format, std::to_chars, iostream and printf.\n"
      << "weft::concat, weft::fixed and weft::parse_number need none of them.\n";
}

void print_subject(const Subject& subject, std::size_t top, std::ostream& out) {
  out << title_of(subject) << ": ";
  if (subject.host == Host::desktop) out << amount(subject.bytes()) << " stripped, ";
  out << amount(subject.download()) << " to download\n";
  print_advice(subject, out);
  out << '\n';
  print_files(subject, out);
  for (const File& file : subject.files) {
    if (file.sections.empty()) continue;
    print_sections(file, out);
    if (file.owners.empty()) {
      out << "\nIt has no names. To see whose bytes these are, measure it in its build tree.\n";
    } else {
      print_owners(file, out);
      print_symbols(file, top, out);
    }
  }
}

}  // namespace

void print_report(const Report& report, std::size_t top, std::ostream& out) {
  for (const Subject& subject : report) {
    if (&subject != &report.front()) out << '\n';
    print_subject(subject, top, out);
  }
}

}  // namespace weft::size
