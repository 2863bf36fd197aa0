#include <algorithm>
#include <limits>

#include <weft/base/format.hpp>

#include "mismatch.hpp"
#include "wording.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

constexpr std::int64_t http_ok = 200;

port::Reply http_response(const HeldRequest& request, std::int64_t status,
                          const std::string& body) {
  if (body.size() > std::stoull(request.fields.at(3))) {
    return port::failed(
        {weft::Failure::Kind::resource_limit, "the response is larger than the request allows"});
  }
  return {.fields = {concat(status), request.fields.at(1), body}};
}

void require_fakeable(const HeldRequest& request) {
  if (request.operation != port::work_run) return;
  throw Mismatch("the task " + quote(request.task) +
                     " waits for C++ work, which really runs; (settle) waits for it",
                 {});
}

/// The reply that one text makes, for each service whose answer is no more than that.
port::Reply reply_with(const HeldRequest& request, const std::string& payload) {
  static constexpr port::Operation structured[] = {port::file_list, port::file_preview,
                                                   port::file_read_log, port::file_read_range};
  require_fakeable(request);
  if (std::ranges::contains(structured, request.operation)) reject_service(request, "one text");
  if (request.operation == port::http_send) return http_response(request, http_ok, payload);
  return {.fields = {payload}};
}

void resolve_stale(FakePort& world, Driver& driver, const std::string& task,
                   const std::string& payload) {
  const HeldRequest request = world.requests.take_canceled(task);
  constexpr std::size_t every_line = std::numeric_limits<std::size_t>::max();
  const std::string before = driver.tree(every_line);
  driver.deliver(request.id, reply_with(request, payload));
  if (driver.tree(every_line) != before) throw Mismatch("the app showed a stale result", {});
}

void expect_request(const HeldRequest& request, const Step& step) {
  const auto expect_field = [&](std::size_t argument, const char* name, std::size_t field) {
    const auto* expected = std::get_if<std::string>(&step.arguments[argument]);
    if (expected) expect_equal(name, *expected, request.fields.at(field));
  };
  const auto has = [&](std::size_t argument) {
    return std::holds_alternative<std::string>(step.arguments[argument]);
  };
  constexpr std::size_t method = 1, url = 2, body = 3;

  if (request.operation == port::http_send) {
    expect_field(method, "method", 0);
    expect_field(url, "URL", 1);
    expect_field(body, "body", 2);
  } else if (request.operation == port::script_call && !has(url)) {
    expect_field(method, "function", 0);
    expect_field(body, "arguments", 1);
  } else if (request.operation == port::clipboard_write && !has(method) && !has(url)) {
    expect_field(body, "text", 0);
  } else {
    reject_service(request, service_name(port::http_send));
  }
}

}  // namespace

void resolve(Driver& driver, const HeldRequest& request, const std::string& payload) {
  // The service and the fields have one clipboard between them.
  if (request.operation == port::clipboard_write) driver.write_clipboard(request.fields.at(0));
  if (request.operation == port::clipboard_read) driver.write_clipboard(payload);
  driver.deliver(request.id, reply_with(request, payload));
}

void reject_service(const HeldRequest& request, std::string_view answered) {
  throw Mismatch(concat("the task ", quote(request.task), " asked for ",
                        service_name(request.operation), ", but this step is for ", answered),
                 {});
}

void follow_request_step(FakePort& world, Driver& driver, const Step& step) {
  HeldRequests& requests = world.requests;
  const auto& task = step.get<std::string>(0);
  const auto text = [&](std::size_t index) -> auto& { return step.get<std::string>(index); };
  const auto expect_count = [&](const char* what, std::int64_t actual) {
    expect_equal(concat("number of ", what, " requests of ", quote(task)),
                 step.get<std::int64_t>(1), actual, {.near_misses = requests.describe()});
  };

  switch (step.verb) {
    case Verb::expect_pending_task: return expect_count("pending", requests.count_pending(task));
    case Verb::expect_canceled_task:
      return expect_count("cancelled", requests.count_canceled(task));
    case Verb::expect_request: return expect_request(requests.pending(task), step);
    case Verb::resolve_stale_task: return resolve_stale(world, driver, task, text(1));
    default: break;
  }

  const HeldRequest request = requests.take(requests.pending(task).id);
  const bool is_http = request.operation == port::http_send;
  if (step.verb == Verb::resolve_task) return resolve(driver, request, text(1));
  if (step.verb == Verb::reject_task) {
    require_fakeable(request);
    return driver.deliver(request.id, port::failed({is_http ? weft::Failure::Kind::network
                                                            : weft::Failure::Kind::rejected,
                                                    text(1)}));
  }
  if (!is_http) reject_service(request, service_name(port::http_send));
  driver.deliver(request.id,
                 http_response(request, step.get_or(1, http_ok), step.get_or(2, std::string())));
}

}  // namespace weft::spec
