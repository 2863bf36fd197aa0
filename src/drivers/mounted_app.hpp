#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>

#include <weft/base/metrics.hpp>
#include <weft/document/document.hpp>
#include <weft/drivers/headless.hpp>
#include <weft/services/port.hpp>
#include <weft/view/mount.hpp>

#include "cleanup_tally.hpp"

namespace weft::drivers {

/// An app mounted in a document. All that passes between the two comes through here, which is how
/// the app's work is metered and traced apart from the document's.
class MountedApp final : Host, document::Handlers {
 public:
  MountedApp(port::Port& services, const HeadlessOptions& options);
  MountedApp(const MountedApp&) = delete;
  MountedApp& operator=(const MountedApp&) = delete;
  ~MountedApp();

  /// Runs the first turn.
  void mount(FunctionRef<View()> app);

  /// Runs the turn that a reply starts.
  void deliver(port::RequestId id, const port::Reply& reply);

  document::Document& document() { return document_; }
  const CleanupTally& cleanups() const { return cleanups_; }

  /// Runs `action`, and gives the `protocol::Outcome` bits of all the handlers that it ran.
  std::uint32_t outcomes_of(FunctionRef<void()> action);
  /// Runs `action`, whose events reach no handler.
  void unheard(FunctionRef<void()> action);

  /// Traces the screen's work since the last frame.
  void trace_frame();

 private:
  void stage(const protocol::Patches& patches) override;
  void commit() noexcept override;
  std::uint32_t run(protocol::BlockId block, std::uint32_t listener,
                    const protocol::EventData& event) override;

  /// `retry` follows an allocation that the meter failed while the turn was prepared.
  void turn(FunctionRef<void()> work, FunctionRef<void()> retry);

  document::Document document_;
  port::Connection connection_;  ///< before the tally, since it refuses a second app on a thread
  CleanupTally cleanups_;
  std::optional<Mount> mount_;
  std::FILE* trace_;
  std::uint32_t outcomes_ = 0;
  bool listening_ = true;
  bool committed_since_fault_ = false;
  std::size_t turns_ = 0;
  std::size_t frames_ = 0;
  Metrics at_last_frame_ = metrics();
  std::size_t staged_bytes_ = 0;
  std::size_t committed_bytes_ = 0;  ///< in this turn
};

}  // namespace weft::drivers
