#include <weft/view/mount.hpp>

#include <weft/view/events.hpp>

#include "block.hpp"

namespace weft {

using namespace detail;

namespace {

Stream* stream_of(Handle handle) {
  Node* node = find(handle);
  return node ? payload<Node, Stream>(node) : nullptr;
}

}  // namespace

Mount::Mount(Host& host, FunctionRef<View()> app) {
  scope_.run([&] {
    // The stream is the scope's oldest child, so it outlasts all that writes to it.
    auto* holder = create<Node>(Kind::plain, node_size<Node, Stream>);
    auto* stream = emplace<Node, Stream>(holder, host);
    stream_ = handle_of(holder);

    using App = FunctionRef<View()>;
    Branch* root = make_branch(node_size<Branch, App>);
    emplace<Branch, App>(root, app);
    root->stream = stream;
    root->place = {.node = protocol::container, .inside = true};
    root->compute = [](Computation* node) {
      show(static_cast<Branch*>(node), *payload<Branch, App>(node));
      return false;
    };
    invalidate(root);
  });
}

Mount::~Mount() {
  if (Stream* stream = stream_of(stream_)) stream->host = nullptr;
}

void Mount::dispatch(BlockId block, std::uint32_t listener, const protocol::EventData& event,
                     std::uint32_t& outcome) {
  const Stream* stream = stream_of(stream_);
  const Block* found = stream ? stream->block(block) : nullptr;
  if (!found || listener >= found->listener_count) return;
  auto* node = static_cast<Listener*>(find(found->listeners[listener]));
  if (!node) return;

  run_batch([&] {
    const Nesting callback;
    run_under(node, [&] { node->call(node, event, outcome); });
  });
  flush();
}

}  // namespace weft
