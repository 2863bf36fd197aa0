#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include <weft/runner/suite.hpp>

namespace weft::runner {

/// An app that is started once, and forks a fresh process for each spec.
class ForkingApp {
 public:
  ForkingApp(std::string program, Path folder);

  /// Runs a spec to its end. An app that does not offer to fork is started afresh for it, which
  /// also shows why, if it cannot start at all.
  Finished run(Job& job, const std::string& host, const std::string& spec);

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
