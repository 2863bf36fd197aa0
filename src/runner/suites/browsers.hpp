#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <weft/runner/suite.hpp>

namespace weft::runner {

/// The `weft spec --serve` processes of a run, each with a browser that runs one spec at a time.
/// src/cli/web_host.hpp describes their side. Every suite draws on the same ones.
class Browsers {
 public:
  static std::shared_ptr<Browsers> shared();
  ~Browsers();

  /// Runs a spec to its end, as if in a process of its own. Paths are absolute. If it fails,
  /// a screenshot of this name is saved within `screenshots`.
  Finished run(Job& job, const Path& site, const Path& spec, const Path& screenshots,
               const std::string& name);

  void stop();

 private:
  struct Host;

  std::unique_ptr<Host> take(Job& job);

  std::mutex mutex_;
  /// By environment, which Chromium reads as it starts.
  std::multimap<std::vector<std::string>, std::unique_ptr<Host>> idle_;
};

}  // namespace weft::runner
