#include "flags.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/spec/parse.hpp>

namespace weft::detail {
namespace {

using Host = Flags::Host;

constexpr std::string_view unsupported[] = {"--weft-hidden", "--weft-eval", "--weft-generate"};

constexpr std::pair<std::string_view, bool Flags::*> switches[] = {
    {"--weft-tree", &Flags::tree},
    {"--weft-trace", &Flags::trace},
    {"--weft-dark", &Flags::dark},
    {"--weft-high-contrast", &Flags::high_contrast},
    {"--weft-reduced-motion", &Flags::reduced_motion},
    {"--weft-boxes", &Flags::boxes},
    {"--weft-serve", &Flags::serve}};

/// Each function gives what is wrong, if anything is.
class FlagReader {
 public:
  using Problem = std::optional<std::string>;

  Problem read(std::string_view argument) {
    const std::string_view name = argument.substr(0, argument.find('='));
    if (has(name)) return concat(name, ": this flag is repeated");
    seen_.push_back(name);
    for (const auto& [known, member] : switches) {
      if (name != known) continue;
      if (argument != name) return concat(argument, ": this flag takes no value");
      flags.*member = true;
      return std::nullopt;
    }
    const Problem problem = take(name, argument.substr(std::min(argument.size(), name.size() + 1)));
    return problem ? Problem(concat(name, ": ", *problem)) : std::nullopt;
  }

  Problem finish(bool targets_desktop) {
    if (flags.bench > 0 && flags.spec.empty()) return "--weft-bench: it needs --weft-spec";
    if (flags.fail_allocation > 0) {
      if (flags.spec.empty()) return "--weft-fail-allocation: it needs --weft-spec";
      if (flags.host != Host::headless)
        return "--weft-fail-allocation: it is for the headless host";
      if (flags.bench > 0) return "--weft-fail-allocation: it cannot go with --weft-bench";
    }
    if (flags.boxes && flags.spec.empty()) return "--weft-boxes: it needs --weft-spec";
    if (has("--weft-wait") && (flags.runs_specs() || flags.opens_window())) {
      return "--weft-wait: it needs --weft-snapshot, --weft-tree or --weft-script, and no spec";
    }
    if (has("--weft-host") && flags.opens_window()) {
      return "--weft-host: it needs --weft-spec, --weft-script, --weft-snapshot or --weft-tree";
    }
    const bool scripted = !flags.script.empty() && !flags.runs_specs();
    if (!has("--weft-host") && (!flags.snapshot.empty() || (scripted && targets_desktop))) {
      flags.host = Host::desktop;
    }
    for (const std::string_view name : {"--weft-snapshot", "--weft-dark", "--weft-high-contrast",
                                        "--weft-reduced-motion", "--weft-scale"}) {
      if (!has(name) || flags.host == Host::desktop) continue;
      if (has("--weft-host")) return concat(name, ": the headless host paints nothing");
      return concat(name, ": it needs --weft-snapshot or --weft-host=desktop");
    }
    flags.script.append_range(wait_);
    return std::nullopt;
  }

  Flags flags;

 private:
  bool has(std::string_view name) const { return std::ranges::contains(seen_, name); }

  Problem take(std::string_view name, std::string_view value) {
    if (name == "--weft-spec") {
      flags.spec = value;
      if (value.empty()) return "name the file, as in --weft-spec=specs/add.scm";
    } else if (name == "--weft-snapshot") {
      flags.snapshot = value;
      if (value.empty()) return "name the file, as in --weft-snapshot=start.png";
    } else if (name == "--weft-bench") {
      flags.bench = parse_number<std::size_t>(value).value_or(0);
      if (flags.bench == 0) return "give a number of replays, as in --weft-bench=100";
    } else if (name == "--weft-fail-allocation") {
      const std::int64_t number = parse_number<std::int64_t>(value).value_or(0);
      if (number < 1) return "count from 1, as in --weft-fail-allocation=12";
      flags.fail_allocation = number;
    } else if (name == "--weft-scale") {
      flags.scale = parse_number<double>(value).value_or(0);
      if (flags.scale < 0.25 || flags.scale > 8) return "give a scale from 0.25 to 8";
    } else if (name == "--weft-host") {
      flags.host = value == "desktop" ? Host::desktop : Host::headless;
      if (value != "desktop" && value != "headless")
        return "a program's hosts are headless and desktop";
    } else if (name == "--weft-script") {
      return take_script(value);
    } else if (name == "--weft-wait") {
      return take_wait(value);
    } else if (std::ranges::contains(unsupported, name)) {
      return "this version does not support this flag";
    } else {
      return concat("unknown flag; these are known:\n", flag_help);
    }
    return std::nullopt;
  }

  Problem take_script(std::string_view steps) {
    auto script = spec::parse_script(steps);
    if (!script) {
      const auto& [position, message] = script.error();
      return concat(position.line, ':', position.column, ": ", message);
    }
    flags.script = *std::move(script);
    return std::nullopt;
  }

  Problem take_wait(std::string_view seconds) {
    const double milliseconds = std::round(parse_number<double>(seconds).value_or(-1) * 1000);
    auto steps = spec::parse_script(concat("live:", milliseconds));
    if (!steps) return "give a number of seconds, as in --weft-wait=0.5";
    wait_ = *std::move(steps);
    return std::nullopt;
  }

  std::vector<std::string_view> seen_;
  std::vector<spec::Step> wait_;
};

}  // namespace

std::expected<Flags, std::string> parse_flags(std::span<char* const> arguments,
                                              bool targets_desktop) {
  FlagReader reader;
  for (const std::string_view argument : arguments) {
    if (!argument.starts_with("--weft-")) continue;
    if (const auto problem = reader.read(argument)) return std::unexpected(*problem);
  }
  if (const auto problem = reader.finish(targets_desktop)) return std::unexpected(*problem);
  return std::move(reader.flags);
}

}  // namespace weft::detail
