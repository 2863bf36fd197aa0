#pragma once

#include <chrono>
#include <map>
#include <utility>

#include "../paths.hpp"

namespace weft::devserver {

/// Keeps a build that writes among its sources from starting itself for ever. Nothing says who
/// wrote a file, so one is put down to the build if it changes in several builds in a row, and has
/// never changed between two.
class LoopGuard {
 public:
  explicit LoopGuard(Path project) : project_(std::move(project)) {}

  /// Takes the files that changed while nothing was being built.
  void trust(const Files& saved) { trusted_.insert_range(saved); }

  /// Of the files that changed during a build, those that call for another.
  Files edits_among(Files written);

  /// How long to wait before that, so that someone who keeps saving has the chance to be trusted.
  std::chrono::milliseconds pause() const;

 private:
  Path project_;
  Files trusted_;
  std::map<Path, int> streaks_;
};

}  // namespace weft::devserver
