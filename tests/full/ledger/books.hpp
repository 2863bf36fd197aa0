#pragma once

#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

/// Plain C++ that knows nothing of Weft, and uses all that the `small` profile lacks.
namespace books {

struct BadAmount : std::runtime_error {
  using runtime_error::runtime_error;
};

struct Entry {
  virtual ~Entry() = default;
  int amount = 0;
};

class Journal {
 public:
  /// Throws `BadAmount` unless the text is a number.
  void add(const std::string& amount);
  std::string summary() const;

  /// Writes the entries to a temporary file, and says what reading it again gives.
  std::string audit() const;

 private:
  mutable std::mutex mutex_;
  std::vector<std::unique_ptr<Entry>> entries_;
};

int this_year();

/// Says what the system gives that differs between hosts, and prints to both standard streams.
std::string survey();

}  // namespace books
