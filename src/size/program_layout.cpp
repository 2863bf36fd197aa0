#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/runner/process.hpp>

#include "layout.hpp"
#include "words.hpp"

namespace weft::size {
namespace {

class ScratchFile {
 public:
  ScratchFile() {
    if (!Descriptor(mkstemp(path_.data()))) {
      throw std::system_error(errno, std::generic_category(), "cannot make " + path_);
    }
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

 private:
  std::string path_ = std::filesystem::temp_directory_path() / "weft-size-XXXXXX";
};

/// What one of the binutils prints. Its failure is put down to `program`.
std::string run_tool(const runner::Supervisor& supervisor, std::vector<std::string> arguments,
                     const Path& program) {
  const runner::Command command{.arguments = std::move(arguments), .env = {"LC_ALL=C"}};
  const std::string& tool = command.arguments[0];
  if (runner::find_program(tool, command).empty()) {
    throw std::runtime_error("measuring a program needs " + tool + ". Install binutils");
  }
  std::string out;
  const runner::Finished finished = runner::run_process(
      supervisor, command, runner::from_seconds(runner::longest_wait_seconds),
      {.separate = true, .on_out = [&](std::string_view more) { out += more; }});
  if (!finished.succeeded()) {
    throw runner::InputError(
        program, 0, concat("it is cut short or damaged (", runner::last_line(finished.err), ")"));
  }
  return out;
}

struct Placement {
  std::size_t size, address, offset;
};
using Placements = std::map<std::string_view, Placement>;

/// From lines such as "12 .text 0007c95a 0000a040 0000a040 0000a040 2**6 CONTENTS, ALLOC".
Placements read_placements(std::string_view listing) {
  Placements placements;
  for (std::string_view line : runner::lines_of(listing)) {
    if (!take_number(line)) continue;
    const std::string_view name = take_word(line);
    const auto size = take_number(line, 16), address = take_number(line, 16);
    take_word(line);
    const auto offset = take_number(line, 16);
    if (size && address && offset && line.contains("CONTENTS")) {
      placements[name] = {*size, *address, *offset};
    }
  }
  return placements;
}

/// From lines such as "0000bdf6 l     F .text\t00000027     .hidden now()".
std::vector<Piece> read_pieces(std::string_view listing, const Placements& placements) {
  std::vector<Piece> pieces;
  for (std::string_view line : runner::lines_of(listing)) {
    const auto address = take_number(line, 16);
    const std::string_view flags_and_section = take_until(line, "\t");
    const auto section =
        placements.find(flags_and_section.substr(flags_and_section.rfind(' ') + 1));
    const auto size = take_number(line, 16);
    if (!address || !size || section == placements.end()) continue;
    const Placement& place = section->second;
    // A thread's variable has no address of this kind.
    if (*address < place.address || *address - place.address + *size > place.size) continue;
    skip_any(line, " ");
    take(line, ".hidden ");
    pieces.push_back({std::string(line), place.offset + (*address - place.address), *size,
                      flags_and_section.contains("F ") && is_c_function(line)});
  }
  return pieces;
}

}  // namespace

Layout lay_out_program(const Path& program) {
  const runner::Supervisor supervisor;
  const ScratchFile stripped;
  const std::string original = absolute(program);
  run_tool(supervisor, {"strip", "-o", stripped.path(), original}, program);
  const std::string sections = run_tool(supervisor, {"objdump", "-hw", stripped.path()}, program);
  const std::string symbols = run_tool(supervisor, {"objdump", "-tC", original}, program);

  const Placements placements = read_placements(sections);
  Layout layout{.bytes = runner::read_bytes(stripped.path()),
                .pieces = read_pieces(symbols, placements)};
  for (const auto& [name, place] : placements) {
    layout.sections.emplace_back(std::string(name), place.size);
  }
  return layout;
}

}  // namespace weft::size
