#include <weft/size/report.hpp>

#include <utility>

#include <nlohmann/json.hpp>

#include <weft/base/format.hpp>
#include <weft/runner/text.hpp>

namespace weft::size {

Bytes Subject::bytes() const {
  Bytes total = 0;
  for (const File& file : files) total += file.bytes;
  return total;
}

Bytes Subject::download() const {
  Bytes total = 0;
  for (const File& file : files) total += file.download;
  return total;
}

Bytes Subject::code_download() const {
  Bytes total = 0;
  for (const File& file : files) {
    const Path kind = Path(file.name).extension();
    if (kind == ".wasm" || kind == ".js" || kind == ".mjs") total += file.download;
  }
  return total;
}

namespace {

using Json = nlohmann::ordered_json;

constexpr const char* format_name = "weft-size";
constexpr int format_version = 1;

template <class Row>
Json encode_all(const std::vector<Row>& rows);

Json encode(const Section& section) { return {{"name", section.name}, {"bytes", section.bytes}}; }

Json encode(const Owner& owner) {
  return {{"name", owner.name}, {"bytes", owner.bytes}, {"download", owner.download}};
}

Json encode(const Symbol& symbol) {
  return {{"name", symbol.name},
          {"owner", symbol.owner},
          {"bytes", symbol.bytes},
          {"count", symbol.count}};
}

Json encode(const File& file) {
  return {{"name", file.name},
          {"bytes", file.bytes},
          {"download", file.download},
          {"sections", encode_all(file.sections)},
          {"owners", encode_all(file.owners)},
          {"symbols", encode_all(file.symbols)}};
}

Json encode(const Subject& subject) {
  return {{"name", subject.name},
          {"host", name_of(subject.host)},
          {"bytes", subject.bytes()},
          {"download", subject.download()},
          {"code_download", subject.code_download()},
          {"files", encode_all(subject.files)}};
}

template <class Row>
Json encode_all(const std::vector<Row>& rows) {
  Json list = Json::array();
  for (const Row& row : rows) list.push_back(encode(row));
  return list;
}

/// An object in a report, which knows its place there.
class Entry {
 public:
  Entry(const Json& json, const Path& file, std::string place)
      : json_(json), file_(file), place_(std::move(place)) {}

  [[noreturn]] void reject(const char* key, std::string_view wanted) const {
    throw runner::InputError(file_, 0, concat(place_, key, " must be ", wanted));
  }

  std::string text(const char* key) const {
    return get(key, &Json::is_string, "a string").get<std::string>();
  }

  std::int64_t count(const char* key) const {
    // Small enough that no sum of them overflows.
    constexpr std::uint64_t largest = std::uint64_t{1} << 36;
    constexpr const char* wanted = "a whole number, from 0 to 2^36";
    const auto number = get(key, &Json::is_number_unsigned, wanted).get<std::uint64_t>();
    if (number > largest) reject(key, wanted);
    return static_cast<std::int64_t>(number);
  }

  template <class Row>
  std::vector<Row> list(const char* key, Row (*decode)(const Entry&)) const {
    std::vector<Row> rows;
    for (const Json& item : get(key, &Json::is_array, "a list")) {
      rows.push_back(decode({item, file_, concat(place_, key, '[', rows.size(), "].")}));
    }
    return rows;
  }

 private:
  const Json& get(const char* key, bool (Json::*is_right)() const, const char* wanted) const {
    if (!json_.contains(key) || !(json_[key].*is_right)()) reject(key, wanted);
    return json_[key];
  }

  const Json& json_;
  const Path& file_;
  std::string place_;
};

Section decode_section(const Entry& entry) { return {entry.text("name"), entry.count("bytes")}; }

Owner decode_owner(const Entry& entry) {
  return {entry.text("name"), entry.count("bytes"), entry.count("download")};
}

Symbol decode_symbol(const Entry& entry) {
  return {entry.text("name"), entry.text("owner"), entry.count("bytes"), entry.count("count")};
}

File decode_file(const Entry& entry) {
  return {entry.text("name"),
          entry.count("bytes"),
          entry.count("download"),
          entry.list("sections", decode_section),
          entry.list("owners", decode_owner),
          entry.list("symbols", decode_symbol)};
}

Subject decode_subject(const Entry& entry) {
  const Host host = entry.text("host") == name_of(Host::web) ? Host::web : Host::desktop;
  if (entry.text("host") != name_of(host)) entry.reject("host", "web or desktop");
  return {entry.text("name"), host, entry.list("files", decode_file)};
}

Json parse_report(const Path& file) try {
  return Json::parse(runner::read_text(file));
} catch (const Json::exception& problem) {
  const std::string_view cause = problem.what();
  throw runner::InputError(
      file, 0, "it is cut short or not JSON: " + runner::last_line(cause.substr(cause.find(' '))));
}

}  // namespace

std::string to_json(const Report& report) {
  const Json json = {
      {"format", format_name}, {"version", format_version}, {"subjects", encode_all(report)}};
  return json.dump(1, '\t', false, Json::error_handler_t::replace) + '\n';
}

Report read_report(const Path& file) {
  const Json json = parse_report(file);
  if (!json.contains("format") || json["format"] != format_name) {
    throw runner::InputError(file, 0, "it is not a report from weft size --json");
  }
  const Entry top(json, file, "");
  if (const auto version = top.count("version"); version != format_version) {
    throw runner::InputError(
        file, 0, concat("its version is ", version, ", and this weft reads ", format_version));
  }
  return top.list("subjects", decode_subject);
}

}  // namespace weft::size
