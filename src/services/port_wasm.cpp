// The module's side of the services port. src/web/port/wire.js is the page's. Nothing refers to
// this file but `current_port`, so an app that uses no service has none of these imports or
// exports.

#include <cstddef>
#include <cstdint>
#include <utility>

#include <weft/base/memory.hpp>
#include <weft/reactive/recovery.hpp>
#include <weft/services/request.hpp>

namespace weft::port {

struct Slice {
  const char* data;
  std::size_t size;
};

extern "C" {
// A request's slices are its operation, its task and then its fields.
[[clang::import_module("weft"), clang::import_name("start")]] void weft_start_request(
    RequestId id, const Slice* slices, std::size_t count);
[[clang::import_module("weft"), clang::import_name("cancel")]] void weft_cancel(RequestId id);
[[clang::import_module("weft"), clang::import_name("call")]] Reply::Kind weft_call(
    const Slice* slices, std::size_t count);
[[clang::import_module("weft"), clang::import_name("send")]] void weft_send(Reply::Kind kind,
                                                                            const Slice* slices,
                                                                            std::size_t count);
}

// Weak, so that only an app that has background work links the code for it.
[[gnu::weak]] void perform_work(Fields fields, WorkChannel& channel);  // NOLINT(*-redundant-*)

namespace {

/// The page reads fields where they lie, and writes each into the string that will keep it.
constinit detail::StaticBuffer<Slice> outgoing;
[[clang::no_destroy]] constinit Answer incoming;

void add(std::string_view field) { outgoing.push_back({field.data(), field.size()}); }

void lay_out(const Request& request) {
  outgoing.truncate(0);
  add(request.operation);
  add(request.task);
  for (const std::string_view field : request.fields) add(field);
}

struct PagePort final : Port {
  void start(RequestId id, const Request& request) override {
    lay_out(request);
    weft_start_request(id, outgoing.begin(), outgoing.size());
  }

  void cancel(RequestId id) noexcept override { weft_cancel(id); }

  Reply call(const Request& request) override {
    lay_out(request);
    const Reply::Kind kind = weft_call(outgoing.begin(), outgoing.size());
    return {kind, std::move(incoming)};
  }
};

struct WorkerChannel final : WorkChannel {
  void send(Reply reply) override {
    outgoing.truncate(0);
    for (const std::string& field : reply.fields) add(field);
    weft_send(reply.kind, outgoing.begin(), outgoing.size());
  }

  bool stop_requested() const override { return false; }  // An unwanted Worker is terminated.
};

constinit PagePort page_port;

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): these are the module's exports.
extern "C" {

/// Room for the next field of a reply. It must be filled before any other call.
[[clang::export_name("field")]] char* weft_field(std::size_t size) {
  std::string& field = incoming.emplace_back();
  field.resize_and_overwrite(size, [size](char*, std::size_t) { return size; });
  return field.data();
}

/// The build and the executor both know a module that uses services by this name.
[[clang::export_name("weft_deliver")]] void weft_deliver(RequestId id, Reply::Kind kind) {
  detail::survive([&] { deliver(id, {kind, std::move(incoming)}); });
}

/// In a Worker, does what the three fields of a `work_run` request ask.
[[clang::export_name("work")]] void weft_work() {
  const Answer given = std::move(incoming);
  const std::string_view fields[] = {given[0], given[1], given[2]};
  WorkerChannel channel;
  perform_work(fields, channel);
}

}  // extern "C"
// NOLINTEND(misc-use-internal-linkage)

}  // namespace weft::port

weft::port::Port& weft::detail::current_port() { return port::page_port; }
