#pragma once

#include <vector>

#include "listener.hpp"
#include "queue.hpp"

namespace weft::runner {

/// A new folder that only this user can enter. Unless it is kept, it goes with its owner.
class TemporaryFolder {
 public:
  TemporaryFolder(const Path& parent, const std::string& prefix, bool keep);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }

  /// Moves it to a path that nothing knows, if it is still as it was made. On a disk that is far
  /// quicker than removing it and making another.
  bool renew(const Path& unused_path);

 private:
  Path path_;
  bool keep_;
};

/// Has a batch's suite run it. Unless the run is stopping, each case gets exactly one outcome.
void run_batch(const Batch& batch, const Path& folder, const Supervisor& supervisor,
               Listener& listener);

}  // namespace weft::runner
