#pragma once

#include <weft/services/operations.hpp>

#include "launcher.hpp"
#include "logs.hpp"
#include "pool.hpp"

namespace weft::system {

/// One thread takes the requests in turn. Two paths can name one file, so nothing less would keep
/// those for each file in order. A scan waits for its turn, and then steps aside.
class Files {
 public:
  Files(Loop& loop, Launcher& launcher) : loop_(loop), launcher_(launcher) {}

  /// False if it has no such operation. An HTTP request is taken as one for an asset.
  bool start(port::Operation operation, const Request& request);

 private:
  void read(const Request& request);
  void get_asset(const Request& request);
  void read_range(const Request& request);
  void preview(const Request& request);
  void read_log(const Request& request);
  void write(const Request& request);
  void list(const Request& request);
  void open(const Request& request);

  Loop& loop_;
  Launcher& launcher_;
  Logs logs_;
  Pool scans_{4};
  Pool in_turn_{1};  ///< it ends first, since its jobs use the rest
};

}  // namespace weft::system
