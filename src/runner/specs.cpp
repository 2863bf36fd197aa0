#include <weft/runner/specs.hpp>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace weft::runner {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

std::vector<std::string> specs_in(const std::string& folder) {
  std::vector<std::string> found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    // Editors' locks (.#a.scm) and macOS's sidecars (._a.scm) are not specs.
    const bool hidden = entry.path().filename().native().starts_with('.');
    if (entry.path().extension() == ".scm" && !hidden && !entry.is_directory()) {
      found.push_back(entry.path());
    }
  }
  if (found.empty()) throw std::runtime_error("no spec (*.scm) found in " + folder);
  std::ranges::sort(found);
  return found;
}

std::string_view last_line(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  return text.substr(text.rfind('\n') + 1);
}

/// What the app says of the spec, if `line` is a well-formed result.
std::optional<Verdict> read_result(const std::string& path, std::string_view line) try {
  const Json result = Json::parse(line);
  if (result.at("protocol") != "weft/spec-result/v1") return std::nullopt;

  const Json& failure = result.at("failure");
  Verdict verdict{.id = path,
                  .title = result.at("name"),
                  .passed = result.at("status") == "passed" && failure.is_null()};
  const auto note = [&](const Json& remark, const std::string& prefix) {
    verdict.notes.push_back(located(path, remark.at("line"), remark.at("column"),
                                    prefix + remark.at("message").get<std::string>()));
  };
  for (const Json& step : result.value("not_checked", Json::array())) note(step, "not checked: ");
  if (!verdict.passed) note(failure, "");
  return verdict;
} catch (const Json::exception&) {
  return std::nullopt;
}

void add_output(Verdict& verdict, const std::string& stream, const std::string& text) {
  constexpr std::size_t shown = 8192;
  if (text.empty()) return;
  verdict.notes.push_back(text.size() <= shown ? stream + ":" : "the end of " + stream + ":");
  verdict.notes.push_back(text.substr(text.size() - std::min(text.size(), shown)));
}

}  // namespace

std::vector<std::string> find_specs(std::span<const std::string> paths) {
  std::vector<std::string> found;
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw std::runtime_error("no such file or folder: " + path);
    found.append_range(fs::is_directory(path) ? specs_in(path) : std::vector{path});
  }
  return found;
}

Verdict judge_spec(const std::string& path, const Finished& process) {
  const std::optional<Verdict> claimed = read_result(path, last_line(process.out));
  Verdict verdict = claimed.value_or(Verdict{.id = path});
  const auto fail = [&](const std::string& when) {
    verdict.passed = false;
    verdict.notes.push_back(located(path, 0, 0, "the app " + describe_ending(process) + when));
  };

  if (!claimed) {
    fail(" without giving a result");
    add_output(verdict, "standard output", process.out);
  } else if (process.ending != Finished::Ending::exited || (verdict.passed && process.code != 0)) {
    fail(" after giving its result");
  }
  if (!verdict.passed) add_output(verdict, "standard error", process.err);
  return verdict;
}

Verdict run_spec(const std::string& app, const std::string& path,
                 std::chrono::milliseconds timeout) {
  return judge_spec(path, run_process({app, "--weft-spec=" + path}, timeout));
}

}  // namespace weft::runner
