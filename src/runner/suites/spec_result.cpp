#include "spec_result.hpp"

#include <optional>

#include <nlohmann/json.hpp>

namespace weft::runner {
namespace {

using Json = nlohmann::ordered_json;

/// What the app says of the spec, if its last line is a well-formed result.
std::optional<SpecOutcome> read_claim(const std::string& file, std::string_view printed) try {
  printed = trimmed(printed);
  const Json result = Json::parse(printed.substr(printed.rfind('\n') + 1));
  if (result.at("protocol") != "weft/spec-result/v1") return std::nullopt;

  const Json& failure = result.at("failure");
  const bool passed = result.at("status") == "passed" && failure.is_null();
  const Status unless_failed = result.contains("nothing_checked") ? Status::skipped : Status::pass;
  SpecOutcome claim{{.status = passed ? unless_failed : Status::fail, .detail = result.at("name")}};
  const auto note = [&](const Json& remark, const std::string& prefix) {
    claim.output += located(file, remark.at("line"), remark.at("column"),
                            prefix + remark.at("message").get<std::string>() + '\n');
  };
  if (const Json steps = result.value("not_checked", Json::array()); !steps.empty()) {
    for (const Json& step : steps) {
      note(step, "not checked: ");
      claim.not_checked.emplace(step.at("line"), step.at("column"));
    }
    claim.detail += " (steps not checked on this host: " + std::to_string(steps.size()) + ")";
  }
  if (!passed) note(failure, "");
  if (passed && result.contains("fault")) {
    claim.fault = result.at("fault");
    claim.allocations = result.at("allocations");
    claim.retained = result.at("retained");
  }
  return claim;
} catch (const Json::exception&) {
  return std::nullopt;
}

void add_stream(Outcome& outcome, const std::string& name, const std::string& text) {
  if (!text.empty()) outcome.output += name + ":\n" + text + (text.ends_with('\n') ? "" : "\n");
}

}  // namespace

SpecOutcome judge_spec(const std::string& file, const Finished& process) {
  const std::optional<SpecOutcome> claim = read_claim(file, process.out);
  const Outcome ending = outcome_of(process);
  SpecOutcome outcome = claim.value_or(SpecOutcome{});
  outcome.provenance = ending.provenance;
  outcome.output_complete = ending.output_complete;
  const auto fail = [&](const std::string& when) {
    outcome.status = Status::fail;
    outcome.detail = "the app " + describe_ending(process) + when;
  };

  if (!claim) {
    fail(" without giving a result");
    add_stream(outcome, "standard output", process.out);
  } else if (process.ending != Finished::Ending::exited ||
             (claim->status != Status::fail && process.code != 0)) {
    fail(" after giving its result");
  }
  if (outcome.status == Status::fail) add_stream(outcome, "standard error", process.err);
  return outcome;
}

}  // namespace weft::runner
