#include <algorithm>
#include <stdexcept>

#include <weft/base/format.hpp>

#include "mismatch.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

port::Operation operation_of(Verb fixture) {
  switch (fixture) {
    case Verb::resolve_file_choice: return port::file_choose;
    case Verb::resolve_file_read: return port::file_read;
    case Verb::expect_file_write:
    case Verb::resolve_file_write: return port::file_write;
    case Verb::resolve_file_directory: return port::file_list;
    case Verb::resolve_file_preview: return port::file_preview;
    case Verb::resolve_file_open: return port::file_open;
    case Verb::resolve_file_log: return port::file_read_log;
    default: return "weft/file/";  // reject-file, which answers any of them
  }
}

void require_match(const HeldRequest& request, const Step& step) {
  const port::Operation answered = operation_of(step.verb);
  if (step.verb == Verb::reject_file) {
    if (!request.operation.starts_with(answered)) reject_service(request, "a file service");
    return;
  }
  const bool reads_part = answered == port::file_read && request.operation == port::file_read_range;
  if (request.operation != answered && !reads_part) reject_service(request, service_name(answered));
  if (answered != port::file_choose) {
    expect_equal("path", step.get<std::string>(1), request.fields.at(0));
  }
}

/// The fixture gives the whole file, and the request gets what it would get of a real one.
port::Reply read(const HeldRequest& request, const std::string& text) {
  const std::uint64_t number = std::stoull(request.fields.at(1));
  if (request.operation == port::file_read_range) {
    return {
        .fields = {text.substr(std::min(number, text.size()), std::stoull(request.fields.at(2)))}};
  }
  if (text.size() > number)
    return port::failed({weft::Failure::Kind::resource_limit, request.fields[0]});
  return {.fields = {text}};
}

port::Reply list(const HeldRequest& request, const std::vector<std::string>& entries) {
  constexpr std::size_t fields_per_entry = 3;
  if (entries.size() / fields_per_entry > std::stoull(request.fields.at(2))) {
    return port::failed({weft::Failure::Kind::resource_limit, request.fields[0]});
  }
  return {.fields = entries};
}

port::Reply reply_to(const HeldRequest& request, const Step& step) {
  const auto text = [&](std::size_t index) -> auto& { return step.get<std::string>(index); };
  switch (step.verb) {
    case Verb::resolve_file_choice:
      return text(1).empty() ? port::failed({weft::Failure::Kind::canceled})
                             : port::Reply{.fields = {text(1)}};
    case Verb::resolve_file_read: return read(request, text(2));
    case Verb::resolve_file_write:
      expect_equal("number of bytes", text(2), concat(request.fields.at(1).size()));
      return {};
    case Verb::resolve_file_directory: return list(request, step.get<std::vector<std::string>>(2));
    case Verb::resolve_file_preview: return {.fields = {text(2), concat(step.get<bool>(3))}};
    case Verb::resolve_file_open: return {};
    case Verb::resolve_file_log:
      return {.fields = {text(2), text(3), text(4), text(5), text(6), text(7)}};
    case Verb::reject_file: return {port::Reply::Kind::failed, {text(1), text(2)}};
    default: throw std::logic_error("the interpreter has no fixture for this step");
  }
}

}  // namespace

void follow_file_fixture(FakePort& world, Driver& driver, const Step& step) {
  const HeldRequest& request = world.requests.pending(step.get<std::string>(0));
  require_match(request, step);
  if (step.verb == Verb::expect_file_write) {
    return expect_equal("text", step.get<std::string>(2), request.fields.at(1));
  }
  port::Reply reply = reply_to(request, step);
  driver.deliver(world.requests.take(request.id).id, std::move(reply));
}

}  // namespace weft::spec
