#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace weft::drivers {

/// Counts the named cleanups that run on this thread for as long as it lives.
class CleanupTally {
 public:
  CleanupTally();
  CleanupTally(const CleanupTally&) = delete;
  CleanupTally& operator=(const CleanupTally&) = delete;
  ~CleanupTally();

  std::int64_t runs(std::string_view name) const;

 private:
  std::map<std::string, std::int64_t, std::less<>> runs_;
};

}  // namespace weft::drivers
