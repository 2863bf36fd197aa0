#include <weft/devserver/develop.hpp>

#include <algorithm>
#include <memory>

#include "build/builder.hpp"
#include "build/inputs.hpp"
#include "build/loop_guard.hpp"
#include "build/watcher.hpp"
#include "terminal.hpp"
#include "web/browser.hpp"
#include "window.hpp"

namespace weft::devserver {
namespace {

using runner::Clock;
using Outcome = Builder::Outcome;

/// An editor's save is several changes in a row, and a checkout is many.
constexpr auto settling_time = std::chrono::milliseconds(20);
constexpr auto longest_settling = std::chrono::seconds(1);

std::string time_since(Clock::time_point start) {
  const auto tenths =
      (Clock::now() - start + std::chrono::milliseconds(50)) / std::chrono::milliseconds(100);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " s";
}

std::unique_ptr<Preview> make_preview(const runner::Supervisor& supervisor, const Path& project,
                                      const Options& options) {
  if (options.desktop) return std::make_unique<Window>();
  return std::make_unique<Browser>(supervisor, project, options);
}

class Session {
 public:
  explicit Session(const Options& options)
      : preview_(make_preview(supervisor_, project_, options)),
        builder_(supervisor_, project_, options, *preview_),
        inputs_(supervisor_, project_),
        watcher_(project_),
        guard_(project_) {}

  void run() {
    do {
      build();
    } while (wait_for_edits());
  }

 private:
  void build() {
    const Clock::time_point start = Clock::now();
    inputs_.outdate_what_reads(edits_);
    const Outcome outcome = builder_.build(edits_, inputs_.has_source_among(edits_));
    Files written = watcher_.take_changes();

    if (outcome == Outcome::failed) {
      say("The build failed. Saving a file tries again.");
      // A compiler that fails does not record what it read.
      if (!builder_.faulty_file().empty()) watcher_.follow(builder_.faulty_file());
    } else if (outcome == Outcome::changed || has_failed_) {
      say("Built " + builder_.app_name() + " in " + time_since(start));
    }
    has_failed_ = outcome == Outcome::failed;

    edits_ = guard_.edits_among(std::move(written));
    for (const Path& file : inputs_.read(builder_.folder(), builder_.compiling_folder())) {
      watcher_.follow(file);
    }
  }

  /// Returns false if the user has finished instead.
  bool wait_for_edits() {
    constexpr auto never = Clock::time_point::max();
    Clock::time_point due = edits_.empty() ? never : Clock::now() + guard_.pause();
    Clock::time_point latest = never;
    do {
      const auto readable = supervisor_.wait({-1, watcher_.source(), preview_->ending()}, due);
      if (readable[2] && preview_->on_ended()) return false;
      if (readable[1] && watcher_.read_changes()) {
        latest = std::min(latest, Clock::now() + longest_settling);
        due = std::min(latest, Clock::now() + settling_time);
      }
      if (Clock::now() >= due) {
        Files saved = watcher_.take_changes();
        guard_.trust(saved);
        edits_.merge(saved);
        if (edits_.empty()) due = latest = never;
      }
    } while (Clock::now() < due || edits_.empty());
    return true;
  }

  runner::Supervisor supervisor_;
  Path project_ = workshop::find_project();
  std::unique_ptr<Preview> preview_;
  Builder builder_;
  Inputs inputs_;
  Watcher watcher_;
  LoopGuard guard_;
  Files edits_;  ///< since the last build began
  bool has_failed_ = false;
};

}  // namespace

void develop(const Options& options) try {
  Session(options).run();
} catch (const runner::Stopped&) {
  return;  // an interruption is the usual way to finish
}

}  // namespace weft::devserver
