#include "symbols.hpp"

#include <sys/mman.h>

#include <fstream>

#include <nlohmann/json.hpp>

#include <weft/runner/process.hpp>

namespace weft::devserver {
namespace {

/// A browser counts from the start of the module, and DWARF from that of the code section.
std::size_t start_of_code(std::string_view module) {
  constexpr std::size_t header_size = 8;
  constexpr char code_section = 10;
  for (std::size_t at = header_size; at < module.size();) {
    const char section = module[at++];
    std::size_t size = 0;
    for (int shift = 0; at < module.size() && shift < 32; shift += 7) {
      size |= std::size_t{module[at] & 0x7fU} << shift;
      if ((module[at++] & 0x80) == 0) break;
    }
    if (section == code_section) return at;
    at += size;
  }
  return 0;
}

std::vector<Frame> read_frames(const nlohmann::json& answer, const Path& project) {
  std::vector<Frame> frames;
  if (!answer.contains("Symbol")) return frames;
  for (const nlohmann::json& symbol : answer["Symbol"]) {
    const Path file = Path(symbol.value("FileName", "")).lexically_normal();
    if (file.empty()) continue;
    std::string place = shown(file, project);
    for (const char* part : {"Line", "Column"}) {
      if (const int number = symbol.value(part, 0)) place += ':' + std::to_string(number);
    }
    frames.push_back({.function = symbol.value("FunctionName", ""),
                      .place = std::move(place),
                      .is_own = is_within(file, project) && !is_within(file, project / "build")});
  }
  return frames;
}

}  // namespace

std::vector<std::vector<Frame>> symbolise(const runner::Supervisor& supervisor,
                                          std::string_view module,
                                          std::span<const std::uint32_t> offsets,
                                          const Path& project) {
  std::vector<std::vector<Frame>> frames(offsets.size());
  const Path symbolizer = runner::find_program("llvm-symbolizer-22", {});
  if (symbolizer.empty() || offsets.empty()) return frames;

  // The module on disk may already be the next build's.
  const Descriptor copy(checked(memfd_create("app.wasm", MFD_CLOEXEC), "memfd_create"));
  const std::string file =
      "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(copy.get());
  std::ofstream(file, std::ios::binary) << module;

  runner::Command command{
      .arguments = {symbolizer, "--output-style=JSON", "--no-debuginfod", "--obj=" + file}};
  const std::size_t code = start_of_code(module);
  for (const std::uint32_t offset : offsets) {
    command.arguments.push_back(std::to_string(offset - code));
  }
  const runner::Finished finished = runner::run_process(
      supervisor, command, std::chrono::seconds(30), {.separate = true, .size = 1 << 24});
  const auto answers = nlohmann::json::parse(finished.out, nullptr, false);
  if (!answers.is_array() || answers.size() != offsets.size()) return frames;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    frames[index] = read_frames(answers[index], project);
  }
  return frames;
}

}  // namespace weft::devserver
