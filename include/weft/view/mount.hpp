#pragma once

#include <cstdint>
#include <string>

#include <weft/base/function.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/host.hpp>
#include <weft/view/protocol.hpp>
#include <weft/view/view.hpp>

namespace weft {

/// An app shown by a host, with its own scope and patch stream.
class Mount {
 public:
  /// Only schedules the first turn: `weft::flush()` runs it, and runs it again after a failure.
  /// The host and the callable behind `app` must outlive the mount.
  Mount(Host& host, FunctionRef<View()> app);
  Mount(const Mount&) = delete;
  Mount& operator=(const Mount&) = delete;

  /// Disposes the app's scope, and sends nothing: the host drops its nodes by itself.
  ~Mount();

  /// Runs one turn, starting with a listener's handler. That adds `protocol::Outcome` bits to
  /// `outcome`, which stand even if the turn goes on to throw.
  void dispatch(protocol::BlockId block, std::uint32_t listener, const protocol::EventData& event,
                std::uint32_t& outcome);

  /// For the inspector, in a development build: a line of depth 0 for each binding or region that
  /// writes to the node, with what it writes, and then the lines of `describe_sources`.
  std::string describe_bindings(protocol::NodeRef node) const;

 private:
  Scope scope_;
  detail::Handle stream_{};
};

}  // namespace weft
