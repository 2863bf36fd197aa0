#include "files.hpp"

#include <unistd.h>

#include <algorithm>

#include <weft/base/format.hpp>

#include "listing.hpp"
#include "refusal.hpp"

namespace weft::system {
namespace {

auto progress_of_read(Pending& request) {
  return [&request](std::uint64_t done, std::uint64_t total) {
    if (request.stop_requested()) throw Refusal(Kind::canceled, request.fields[0]);
    request.report_progress(done, total);
  };
}

}  // namespace

bool Files::start(port::Operation operation, const Request& request) {
  using Step = void (Files::*)(const Request&);
  static constexpr std::pair<port::Operation, Step> steps[] = {
      {port::file_read, &Files::read},       {port::file_read_range, &Files::read_range},
      {port::file_preview, &Files::preview}, {port::file_read_log, &Files::read_log},
      {port::file_write, &Files::write},     {port::file_list, &Files::list},
      {port::file_open, &Files::open},       {port::http_send, &Files::get_asset}};
  const auto* found = std::ranges::find(steps, operation, [](auto& step) { return step.first; });
  if (found == std::end(steps)) return false;

  in_turn_.run([this, step = found->second, request] {
    // A write is never given up: an app that saves and quits has cancelled its save.
    if (request->stop_requested() && step != &Files::write) return;
    request->guard([&] { (this->*step)(request); });
  });
  return true;
}

void Files::read(const Request& request) {
  const OpenFile file(request->fields.at(0));
  request->finish(file.read_all(request->number(1), progress_of_read(*request)));
}

/// It answers as a site's server would.
void Files::get_asset(const Request& request) {
  const std::string& path = request->fields.at(1);
  const bool exists = access(path.c_str(), F_OK) == 0;
  const bool is_served = exists && request->fields[0] == "GET";
  std::string body = is_served ? OpenFile(path).read_all(request->number(3)) : "";
  const char* const refusal = exists ? "405" : "404";
  request->finish(std::string(is_served ? "200" : refusal), path, std::move(body));
}

void Files::read_range(const Request& request) {
  const OpenFile file(request->fields.at(0));
  request->finish(file.read(request->number(1), request->number(2), progress_of_read(*request)));
}

void Files::preview(const Request& request) {
  std::string start = OpenFile(request->fields.at(0)).read(0, port::chunk_size + 1);
  const bool has_more = start.size() > port::chunk_size;
  if (has_more) start.pop_back();
  request->finish(std::move(start), concat(has_more));
}

void Files::read_log(const Request& request) { request->send({.fields = logs_.read(*request)}); }

void Files::write(const Request& request) {
  replace_file(
      request->fields.at(0), request->fields.at(1), DEFFILEMODE,
      [&](std::uint64_t done, std::uint64_t total) { request->report_progress(done, total); });
  request->finish();
}

void Files::list(const Request& request) {
  auto job = [request] {
    request->guard([&] { request->send({.fields = list_folder(*request)}); });
  };
  request->fields.at(1) == "true" ? scans_.run(std::move(job)) : job();
}

void Files::open(const Request& request) {
  const std::string& path = request->fields.at(0);
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) refuse(path);
  if (!S_ISDIR(status.st_mode)) require_regular(status, path);
  loop_.post([this, request] {
    if (!request->stop_requested()) request->guard([&] { launcher_.open(request); });
  });
}

}  // namespace weft::system
