#include <weft/runner/stream.hpp>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <utility>

#include <nlohmann/json.hpp>

#include <weft/runner/text.hpp>

#include "version.hpp"

namespace weft::runner {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* version_key = "component-test-results";

/// By `Provenance`.
const Json provenances[] = {nullptr,
                            "returned",
                            "trap",
                            {{"limit-exceeded", "case-timeout"}},
                            {{"limit-exceeded", "execution-budget"}}};

/// What is wrong with a line. The reader adds where it is.
struct Malformed {
  std::string cause;
};

/// The fields of a JSON object, with their types checked. A null is as good as absent.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  const Json* find(const char* key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  const Json* find(const char* key, bool (Json::*is_right)() const noexcept,
                   const char* type) const {
    const Json* value = find(key);
    if (value && !(value->*is_right)()) throw Malformed{in_quotes(key) + " must be " + type};
    return value;
  }

  const Fields& require(const char* key) const {
    if (!find(key)) throw Malformed{"the field " + in_quotes(key) + " is missing"};
    return *this;
  }

  std::string text(const char* key) const {
    const Json* value = find(key, &Json::is_string, "a string");
    return value ? value->get<std::string>() : "";
  }

  std::string required_text(const char* key) const { return require(key).text(key); }

  bool flag(const char* key, bool otherwise) const {
    const Json* value = find(key, &Json::is_boolean, "true or false");
    return value ? value->get<bool>() : otherwise;
  }

  Fields object(const char* key) const {
    return Fields(*require(key).find(key, &Json::is_object, "an object"));
  }

 private:
  const Json& object_;
};

/// Null for a line that stops short because the stream does.
Json parse_line(std::string_view line, bool may_be_cut) try {
  // The parser would take a NUL for the end, and overlook the rest.
  if (line.contains('\0')) throw Malformed{"this is not UTF-8 text"};
  Json value = Json::parse(line);
  if (!value.is_object()) throw Malformed{"each line must be a JSON object"};
  return value;
} catch (const Json::parse_error& error) {
  if (error.byte <= line.size())
    throw Malformed{"invalid JSON at byte " + std::to_string(error.byte)};
  if (!may_be_cut) throw Malformed{"the line ends before its JSON does"};
  return nullptr;
} catch (const Json::out_of_range&) {
  throw Malformed{"a number is too large"};
}

StreamHeader read_header(const Fields& line) {
  if (!line.find(version_key)) {
    throw Malformed{"a results stream must start with a line that has " + in_quotes(version_key)};
  }
  if (line.text(version_key) != format_version) {
    throw Malformed{unknown_version(line.text(version_key))};
  }
  const Fields suite = line.object("suite"), run = line.object("run");
  return {.target = line.required_text("target"),
          .suite = suite.required_text("name"),
          .segment = run.require("segment")
                         .find("segment", &Json::is_number_unsigned, "a whole number, 0 or more")
                         ->get<std::size_t>(),
          .artifact_sha256 = suite.text("artifact-sha256"),
          .follows_tags = run.text("scheduling") != "none"};
}

void read_diagnostics(const Fields& line, Outcome& outcome) {
  // Roomy enough that Weft's own excerpts, made printable, are not cut again.
  Excerpt output(4 * Excerpt::usual_size);
  if (const Json* messages = line.find("diagnostics", &Json::is_array, "a list of strings")) {
    for (const Json& message : *messages) {
      if (!message.is_string()) throw Malformed{R"("diagnostics" must be a list of strings)"};
      output.append(message.get_ref<const std::string&>() + '\n');
    }
  }
  outcome.output = output.text();
  outcome.output_complete = line.flag("diagnostics-complete", true) && output.complete();
}

CaseReport read_case(const Fields& line) {
  CaseReport report{
      .id = {.name = line.text("case"), .label = line.text("label"), .host = line.text("host")},
      .outcome = {.detail = line.text("detail"), .replay = line.text("replay")}};
  Outcome& outcome = report.outcome;

  const std::string status = line.required_text("status");
  if (const auto known = std::ranges::find(status_names, status); known != std::end(status_names)) {
    outcome.status = static_cast<Status>(known - status_names);
  } else {
    report.unknown_status = status;
  }
  if (const Json* provenance = line.find("provenance")) {
    const Json* known = std::find(std::begin(provenances), std::end(provenances), *provenance);
    if (known != std::end(provenances))
      outcome.provenance = static_cast<Provenance>(known - provenances);
  }
  if (const Json* duration = line.find("duration-ms", &Json::is_number, "a number")) {
    outcome.duration_ms = duration->get<double>();
  }
  read_diagnostics(line, outcome);
  return report;
}

}  // namespace

StreamWriter::StreamWriter(const Path& file, const StreamHeader& header) : file_(file) {
  if (is_standard_output(file)) throw InputError(file, 0, "standard output goes to this file too");
  create_directories(absolute(file).parent_path());
  out_.open(file, std::ios::binary);
  Json suite = {{"name", one_line(header.suite)}};
  if (!header.artifact_sha256.empty()) suite["artifact-sha256"] = header.artifact_sha256;
  const Json run = {{"segment", header.segment},
                    {"scheduling", header.follows_tags ? "tags" : "none"}};
  const Json line = {{version_key, format_version},
                     {"target", one_line(header.target)},
                     {"suite", suite},
                     {"run", run}};
  write(line.dump());
}

void StreamWriter::add(const CaseId& id, const Outcome& outcome) {
  Json line = {{"case", id.name}, {"status", name_of(outcome.status)}};
  if (outcome.provenance != Provenance::none) {
    line["provenance"] = provenances[std::to_underlying(outcome.provenance)];
  }
  if (!outcome.detail.empty()) line["detail"] = one_line(outcome.detail);
  if (outcome.duration_ms) line["duration-ms"] = std::llround(*outcome.duration_ms);
  if (!outcome.output.empty()) line["diagnostics"] = lines_of(printable(outcome.output));
  line["diagnostics-complete"] = outcome.output_complete;

  if (!id.label.empty() && id.label != id.name) line["label"] = printable(id.label);
  if (!id.host.empty()) line["host"] = printable(id.host);
  if (!outcome.replay.empty()) line["replay"] = printable(outcome.replay);
  if (outcome.excuse) line["known-failure"] = one_line(*outcome.excuse);
  write(line.dump());
}

void StreamWriter::add_run_error(const std::string& message) {
  write(Json{{"run-error", printable(message)}}.dump());
}

void StreamWriter::finish() { write(R"({"segment-end":true})"); }

void StreamWriter::write(const std::string& line) {
  out_ << line << '\n' << std::flush;
  if (!out_) throw InputError(file_, 0, std::string("cannot write it: ") + std::strerror(errno));
}

StreamReader::StreamReader(std::istream& in, Path file) : in_(in), file_(std::move(file)) {
  advance();
}

std::optional<CaseReport> StreamReader::next() {
  while (!pending_ && advance()) continue;
  return std::exchange(pending_, std::nullopt);
}

bool StreamReader::advance() try {
  std::string text;
  std::string_view content;
  while (content.empty() && std::getline(in_, text)) {
    if (++line_ == 1 && text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    content = trimmed(text);
  }
  if (!in_ && !in_.eof()) {
    throw InputError(file_, 0, std::string("cannot read it: ") + std::strerror(errno));
  }
  if (content.empty()) return false;
  if (ended_) throw Malformed{"nothing may follow the line that ends the segment"};

  const Json value = parse_line(text, in_.eof());
  if (value.is_null()) return false;
  const Fields line(value);
  if (!header_) {
    header_ = read_header(line);
    return true;
  }
  if (line.find(version_key))
    throw Malformed{"a second stream starts here; give each its own file"};
  if (!line.find("case") && !line.find("run-error") && !line.find("segment-end")) {
    throw Malformed{R"(this line has none of "case", "run-error" and "segment-end")"};
  }
  if (line.find("case")) pending_ = read_case(line);
  if (line.find("run-error")) {
    run_errors_.push_back(located(file_, line_, 0, "run error: " + line.text("run-error")));
  }
  ended_ = line.flag("segment-end", false);
  return true;
} catch (const Malformed& fault) {
  throw InputError(file_, line_, fault.cause);
}

}  // namespace weft::runner
