#include <ostream>

#include <nlohmann/json.hpp>

#include "report.hpp"

namespace weft::runner {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

}  // namespace

void write_json(const Verification& verification, std::ostream& out) {
  Json prerequisites = Json::array();
  Json checks = Json::array();
  Json omitted = Json::array();
  for (const Step& step : verification.steps) {
    Json entry{{"name", step.name}, {"kind", step.kind()}};
    if (!step.missing.empty()) prerequisites.emplace_back(entry)["missing"] = step.missing;
    entry["reason"] = step.reason;
    if (step.selected) entry["status"] = name_of(step.state);
    if (!step.detail.empty()) entry["detail"] = step.detail;
    (step.selected ? checks : omitted).push_back(std::move(entry));
  }
  const DiskSpace& disk = verification.disk_space;
  const Json report{{"head", or_null(verification.head)},
                    {"base", or_null(verification.base)},
                    {"changes", verification.changes},
                    {"prerequisites", prerequisites},
                    {"checks", checks},
                    {"omitted", omitted},
                    {"disk_space",
                     {{"folder", disk.folder.native()},
                      {"available_bytes", disk.available_bytes},
                      {"low", disk.low()}}},
                    {"status", verification.status}};
  // A file's name need not be UTF-8.
  out << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace weft::runner
