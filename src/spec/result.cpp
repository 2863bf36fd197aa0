#include <weft/spec/result.hpp>

#include <utility>

#include <nlohmann/json.hpp>

namespace weft::spec {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view status_names[] = {"passed", "failed", "error"};
constexpr std::string_view phase_names[] = {"parse", "mount", "step", "unmount"};
constexpr std::string_view fault_names[] = {"recovered", "skipped_app_callback", "not_reached"};

Json encode(const Failure& failure) {
  return {{"phase", phase_names[std::to_underlying(failure.phase)]},
          {"message", failure.message},
          {"line", failure.position.line},
          {"column", failure.position.column}};
}

Json encode(const NotChecked& step) {
  return {
      {"message", step.message}, {"line", step.position.line}, {"column", step.position.column}};
}

Json encode(const Timing& timing) {
  return {
      {"min", timing.min.count()}, {"median", timing.median.count()}, {"max", timing.max.count()}};
}

Json encode(const Bench& bench) {
  Json counters = Json::object();
  for (const auto& [name, value] : bench.counters) counters[std::string(name)] = value;
  return {{"replays", bench.replays},
          {"mount_ns", encode(bench.mount)},
          {"actions_ns", encode(bench.actions)},
          {"counters", counters}};
}

Json encode(const Layout& layout) {
  Json elements = Json::array();
  for (const auto& [depth, text, box] : layout) {
    elements.push_back(
        {{"depth", depth}, {"text", text}, {"box", {box.x, box.y, box.width, box.height}}});
  }
  return elements;
}

}  // namespace

std::string to_json(const Result& result) {
  Json object = {{"protocol", "weft/spec-result/v1"},
                 {"id", result.id},
                 {"name", result.name},
                 {"status", status_names[std::to_underlying(result.status())]},
                 {"duration_ns", result.duration.count()},
                 {"allocations", result.allocations ? Json(*result.allocations) : Json()},
                 {"failure", result.failure ? encode(*result.failure) : Json()}};
  for (const NotChecked& step : result.not_checked) object["not_checked"].push_back(encode(step));
  if (result.nothing_checked) object["nothing_checked"] = true;
  if (result.bench) object["bench"] = encode(*result.bench);
  if (result.fault) {
    const auto& [outcome, retained] = *result.fault;
    object["fault"] = outcome ? Json(fault_names[std::to_underlying(*outcome)]) : Json();
    object["retained"] = retained;
  }
  for (const Layout& layout : result.boxes) object["boxes"].push_back(encode(layout));
  // An app's text, or a path, need not be valid UTF-8.
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace weft::spec
