#include "loop_guard.hpp"

#include "../terminal.hpp"

namespace weft::devserver {
namespace {

constexpr int suspect_streak = 2;
constexpr int proving_streak = 4;

}  // namespace

Files LoopGuard::edits_among(Files written) {
  std::erase_if(streaks_, [&](const auto& streak) {
    return !written.contains(streak.first) || trusted_.contains(streak.first);
  });
  std::erase_if(written, [&](const Path& file) {
    if (trusted_.contains(file)) return false;
    const int streak = ++streaks_[file];
    if (streak == proving_streak) {
      say("Each build writes " + shown(file, project_) + ", so that will not start another.");
    }
    return streak >= proving_streak;
  });
  return written;
}

std::chrono::milliseconds LoopGuard::pause() const {
  for (const auto& [file, streak] : streaks_) {
    if (streak >= suspect_streak && streak < proving_streak) return std::chrono::seconds(1);
  }
  return {};
}

}  // namespace weft::devserver
