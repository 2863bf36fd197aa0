#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/function.hpp>
#include <weft/reactive/node.hpp>
#include <weft/services/operations.hpp>
#include <weft/services/port.hpp>

/// The app's side of the port, on which each service is written.
namespace weft::detail {

port::Port& current_port();

Result<port::Answer> call(port::Operation operation,
                          std::initializer_list<std::string_view> fields = {});

/// An open request is a node, so that its owner's end cancels it. Its handle is its id.
struct RequestNode : Node {
  void (*receive)(RequestNode*, port::Reply&);
  port::RequestId id;  ///< zero once it is closed
};

Handle open(RequestNode* node, const port::Request& request);

/// Opens a request that the current scope owns, as it does whatever `receive` makes.
template <std::invocable<port::Reply&> F>
Handle listen(const port::Request& request, F receive) {
  auto* node = create_with<RequestNode>(Kind::plain, std::move(receive));
  node->receive = [](RequestNode* self, port::Reply& reply) {
    (*payload<RequestNode, F>(self))(reply);
  };
  return open(node, request);
}

/// Does nothing if it has ended.
void close(Handle request) noexcept;

/// State that all of a thread's apps share, such as the location. `slot` remembers it, and `make`
/// makes it on first use. It ends with the port's connection.
Handle shared(Handle& slot, FunctionRef<Handle()> make);
void end_shared_state() noexcept;

/// A field that is a whole number, or else zero.
std::uint64_t whole_number(std::string_view field);

}  // namespace weft::detail
