#include "mounted_app.hpp"

#include <new>
#include <string>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/meter.hpp>
#include <weft/reactive.hpp>

namespace weft::drivers {
namespace {

std::string list_nonzero(const Metrics& work) {
  std::string list;
  for (std::size_t i = 0; i < std::size(metric_names); ++i) {
    if (work.values[i] == 0) continue;
    list.append(" ").append(metric_names[i]).append("=").append(std::to_string(work.values[i]));
  }
  return list;
}

}  // namespace

MountedApp::MountedApp(port::Port& services, const HeadlessOptions& options)
    : document_(*this, {.portable_only = options.portable_only}),
      connection_(services),
      trace_(options.trace) {}

MountedApp::~MountedApp() {
  const auto metering = metered(Metering::app);
  mount_.reset();
}

void MountedApp::mount(FunctionRef<View()> app) {
  const auto first_turn = [&] {
    if (!mount_) {
      [[maybe_unused]] const auto repeatable = detail::preparing(true);
      mount_.emplace(static_cast<Host&>(*this), app);
    }
    flush();
  };
  turn(first_turn, first_turn);
  document_.deliver_waiting_events();
}

void MountedApp::deliver(port::RequestId id, const port::Reply& reply) {
  // The app's copy is made within the turn, so whatever it keeps of it counts as retained.
  turn([&] { port::deliver(id, reply); }, flush);
  document_.deliver_waiting_events();
}

std::uint32_t MountedApp::outcomes_of(FunctionRef<void()> action) {
  outcomes_ = 0;
  action();
  return outcomes_;
}

void MountedApp::unheard(FunctionRef<void()> action) {
  const detail::Restore<bool> deaf(listening_, false);
  action();
}

void MountedApp::trace_frame() {
  if (!trace_) return;
  const Metrics work = metrics() - std::exchange(at_last_frame_, metrics());
  std::fputs(concat("weft: frame ", ++frames_, ": boxes_laid_out=", work[Metric::boxes_laid_out],
                    " pixels_painted=", work[Metric::pixels_painted], '\n')
                 .c_str(),
             trace_);
}

void MountedApp::stage(const protocol::Patches& patches) {
  document_.stage(patches);
  staged_bytes_ = patches.words.size_bytes() + patches.text.size();
}

void MountedApp::commit() noexcept {
  const auto metering = metered(Metering::off);
  document_.commit();
  committed_bytes_ += staged_bytes_;
  committed_since_fault_ = meter.has_failed();
}

std::uint32_t MountedApp::run(protocol::BlockId block, std::uint32_t listener,
                              const protocol::EventData& event) {
  std::uint32_t outcome = 0;
  if (mount_ && listening_) turn([&] { mount_->dispatch(block, listener, event, outcome); }, flush);
  outcomes_ |= outcome;
  return outcome;
}

void MountedApp::turn(FunctionRef<void()> work, FunctionRef<void()> retry) {
  const Metrics before = metrics();
  committed_bytes_ = 0;
  try {
    const auto metering = metered(Metering::app);
    work();
  } catch (const std::bad_alloc&) {
    if (!meter.has_failed() || !meter.failed_preparing) throw;
    if (committed_since_fault_) fail("half-done: a turn was shown, though its preparation failed");
    const auto metering = metered(Metering::app);
    retry();
  }
  if (!trace_) return;
  std::fprintf(trace_, "weft: turn %zu: command_bytes=%zu%s\n", ++turns_, committed_bytes_,
               list_nonzero(metrics() - before).c_str());
}

}  // namespace weft::drivers
