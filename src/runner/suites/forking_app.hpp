#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include <weft/runner/suite.hpp>

namespace weft::runner {

struct SpecRun {
  std::string host;
  std::string spec;
  std::uint64_t fail_allocation = 0;  ///< zero for none
};

/// An app that is started once, and forks a fresh process for each spec.
class ForkingApp {
 public:
  ForkingApp(std::string program, Path folder);

  /// An app that does not offer to fork is started afresh, which also shows why, if it cannot
  /// start at all.
  std::unique_ptr<Process> start(Job& job, const SpecRun& what);
  Finished run(Job& job, const SpecRun& what);

  /// Does the same from a shell in the current folder.
  std::string shell_command(const Job& job, const SpecRun& what) const;

  void stop() { servers_.clear(); }

 private:
  struct Server {
    Descriptor socket;
    std::unique_ptr<Process> process;
  };

  const Server& server_for(Job& job, const std::string& host);

  std::string program_;
  Path folder_;
  std::mutex mutex_;
  /// By host, and by environment, which an app may read as it starts.
  std::map<std::pair<std::string, std::vector<std::string>>, Server> servers_;
};

}  // namespace weft::runner
