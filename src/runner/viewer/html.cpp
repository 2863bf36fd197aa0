// Writes a matrix into the viewer's page, as the JSON that data.d.ts describes.

#include <cmath>
#include <format>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include <weft/runner/reports.hpp>
#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

constexpr std::string_view page =
#include "viewer_page.inc"
    ;

/// Any bytes as a JSON string. It has no `<`, so it cannot end or alter the element around it.
std::string literal(std::string_view bytes) {
  std::string json = "\"";
  for (const char byte : printable(bytes)) {
    switch (byte) {
      case '"': json += "\\\""; break;
      case '\\': json += "\\\\"; break;
      case '\n': json += "\\n"; break;
      case '\t': json += "\\t"; break;
      case '<': json += "\\u003c"; break;
      default: json += byte;
    }
  }
  return json + '"';
}

void write_list(std::ostream& out, const auto& items, const auto& to_json) {
  out << '[';
  std::string_view separator;
  for (const auto& item : items) out << std::exchange(separator, ",") << to_json(item);
  out << ']';
}

std::string milliseconds(std::optional<double> duration) {
  if (!duration || !std::isfinite(*duration)) return "null";
  return std::format("{:.{}f}", *duration, *duration < 10 ? 1 : 0);
}

/// The members of a `Notes` object. Most outcomes have none.
std::string notes(const Outcome& outcome) {
  std::string members;
  const auto add = [&](std::string_view key, std::string_view json) {
    members += std::format(R"({}"{}":{})", members.empty() ? "" : ",", key, json);
  };
  const bool went_wrong = outcome.status == Status::fail || outcome.status == Status::not_reached ||
                          outcome.unexpected_pass();
  if (!outcome.detail.empty()) add("detail", literal(outcome.detail));
  if (!outcome.output.empty()) add("output", literal(outcome.output));
  if (!outcome.output.empty() && !outcome.output_complete) add("partial", "true");
  if (outcome.excuse) add("excuse", literal(*outcome.excuse));
  if (went_wrong && !outcome.replay.empty()) add("replay", literal(outcome.replay));
  if (outcome.provenance == Provenance::trap) add("ending", literal("crashed"));
  if (outcome.provenance == Provenance::case_timeout) add("ending", literal("timed out"));
  if (outcome.provenance == Provenance::execution_budget) add("ending", literal("ran over budget"));
  return members;
}

std::string cell(const std::optional<Outcome>& outcome) {
  if (!outcome) return "null";
  const int status = std::to_underlying(outcome->status);
  const std::string time = milliseconds(outcome->duration_ms);
  if (const std::string members = notes(*outcome); !members.empty()) {
    return std::format("[{},{},{{{}}}]", status, time, members);
  }
  return outcome->duration_ms ? std::format("[{},{}]", status, time) : std::format("[{}]", status);
}

void write_row(std::ostream& out, const Matrix::Row& row) {
  const auto& [name, label, host] = row.id;
  out << '[' << literal(label) << ',' << literal(name == label ? "" : name) << ',' << literal(host)
      << ',';
  write_list(out, row.cells, cell);
  out << ']';
}

void write_results(std::ostream& out, const Matrix& matrix) {
  out << R"({"title":)" << literal(matrix.title) << R"(,"statuses":)";
  write_list(out, status_names, literal);
  out << R"(,"targets":)";
  write_list(out, matrix.targets, literal);
  out << R"(,"errors":)";
  write_list(out, matrix.errors, literal);
  out << R"(,"warnings":)";
  write_list(out, matrix.warnings, literal);
  out << R"(,"rows":[)";
  std::string_view separator = "\n";
  for (const Matrix::Row& row : matrix.rows()) {
    write_row(out << std::exchange(separator, ",\n"), row);
  }
  out << "]}";
}

}  // namespace

void write_html(const Matrix& matrix, std::ostream& out) {
  constexpr std::string_view slot = "{{results}}";
  const std::size_t at = page.find(slot);
  out << page.substr(0, at);
  write_results(out, matrix);
  out << page.substr(at + slot.size());
}

}  // namespace weft::runner
