#include <weft/services/request.hpp>

#include <weft/base/metrics.hpp>
#include <weft/reactive/effect.hpp>

namespace weft {

using namespace detail;

namespace {

constinit thread_local Handle shared_owner{};

}  // namespace

Result<port::Answer> detail::call(port::Operation operation,
                                  std::initializer_list<std::string_view> fields) {
  return answer_of(current_port().call({.operation = operation, .fields = fields}));
}

Handle detail::open(RequestNode* node, const port::Request& request) {
  const Handle handle = handle_of(node);
  current_port().start(port::RequestId{std::to_underlying(handle)}, request);
  node->id = port::RequestId{std::to_underlying(handle)};
  node->finalize = [](Node* self) {
    const port::RequestId id = static_cast<RequestNode*>(self)->id;
    if (id != port::RequestId{}) current_port().cancel(id);
  };
  return handle;
}

void detail::close(Handle request) noexcept {
  if (Node* node = find(request)) dispose(node);
  settle_quietly();
}

void port::deliver(RequestId id, Reply reply) {
  const Handle handle{std::to_underlying(id)};
  const bool is_last = reply.kind != Reply::Kind::more;
  auto* node = static_cast<RequestNode*>(find(handle));
  if (!node) {
    if (is_last) count(Metric::stale_task_results_ignored);
    return;
  }
  run_batch([&] {
    const Nesting callback;
    Node* owner = node->owner;
    run_under(node, [&] {
      if (is_last) {
        node->id = {};
        dispose(node);  // once this has returned
      }
      run_under(owner, [&] { node->receive(node, reply); });
    });
  });
  flush();
}

Handle detail::shared(Handle& slot, FunctionRef<Handle()> make) {
  if (find(slot)) return slot;
  const Restore outside_any_app(frame, {});
  if (!find(shared_owner)) shared_owner = handle_of(create<Node>(Kind::plain));
  frame.owner = find(shared_owner);
  return slot = make();
}

void detail::end_shared_state() noexcept { close(shared_owner); }

std::uint64_t detail::whole_number(std::string_view field) {
  std::uint64_t number = 0;
  for (const char digit : field) {
    if (digit < '0' || digit > '9') return 0;
    number = number * 10 + (digit - '0');
  }
  return number;
}

}  // namespace weft
