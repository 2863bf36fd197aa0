#include "flags.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

namespace weft::detail {
namespace {

constexpr std::string_view unsupported[] = {
    "--weft-fail-allocation", "--weft-snapshot", "--weft-dark", "--weft-scale",    "--weft-wait",
    "--weft-script",          "--weft-hidden",   "--weft-eval", "--weft-generate",
};

std::unexpected<std::string> problem(std::string_view argument, std::string_view cause) {
  return std::unexpected(std::string(argument).append(": ").append(cause));
}

std::expected<void, std::string> apply(std::string_view argument, std::string_view name,
                                       Flags& flags) {
  const std::string_view value = argument.substr(std::min(argument.size(), name.size() + 1));
  if (name == "--weft-spec") {
    if (value.empty()) return problem(argument, "name the file, as in --weft-spec=specs/add.scm");
    flags.spec = value;
  } else if (name == "--weft-bench") {
    const auto [end, error] =
        std::from_chars(value.data(), value.data() + value.size(), flags.bench);
    if (flags.bench == 0 || end != value.data() + value.size()) {
      return problem(argument, "give a number of replays, as in --weft-bench=100");
    }
  } else if (name == "--weft-tree" || name == "--weft-trace" || name == "--weft-serve") {
    if (argument != name) return problem(argument, "this flag takes no value");
    (name == "--weft-tree"    ? flags.tree
     : name == "--weft-trace" ? flags.trace
                              : flags.serve) = true;
  } else if (name == "--weft-host") {
    if (value != "headless") return problem(argument, "this version has only the headless host");
  } else if (std::ranges::contains(unsupported, name)) {
    return problem(name, "this version does not support this flag");
  } else {
    return problem(name, "unknown flag; these are known:\n" + std::string(flag_help));
  }
  return {};
}

}  // namespace

std::expected<Flags, std::string> parse_flags(std::span<char* const> arguments) {
  Flags flags;
  std::vector<std::string_view> seen;
  for (const std::string_view argument : arguments) {
    if (!argument.starts_with("--weft-")) continue;
    const std::string_view name = argument.substr(0, argument.find('='));
    if (std::ranges::contains(seen, name)) return problem(name, "this flag is repeated");
    seen.push_back(name);
    if (const auto applied = apply(argument, name, flags); !applied) {
      return std::unexpected(applied.error());
    }
  }
  if (flags.bench > 0 && flags.spec.empty()) return problem("--weft-bench", "it needs --weft-spec");
  return flags;
}

}  // namespace weft::detail
