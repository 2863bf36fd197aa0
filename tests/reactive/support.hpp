#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/base/meter.hpp>
#include <weft/reactive.hpp>

namespace weft::testing {

using Ints = std::vector<int>;
using Strings = std::vector<std::string>;

/// The text of what `work` throws, or "nothing".
inline std::string thrown_by(FunctionRef<void()> work) {
  try {
    work();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "nothing";
}

/// The same, up to the colon that ends an error's name.
inline std::string error_of(FunctionRef<void()> work) {
  const std::string text = thrown_by(work);
  return text.substr(0, text.find(':'));
}

/// The bytes that `work` leaves allocated, in Weft's pools and on the heap.
inline std::int64_t retained_by(FunctionRef<void()> work) {
  const Metrics before = metrics();
  const auto metering = metered(Metering::app);
  work();
  return (metrics() - before)[Metric::retained_bytes_delta];
}

/// Owns what a test makes. Fails the test if that leaks, or warns without the test looking.
class Graph : public ::testing::Test, WarningSink {
 protected:
  Graph() { detail::frame.owner = detail::create<detail::Node>(detail::Kind::plain); }

  void TearDown() override {
    detail::dispose(std::exchange(detail::frame.owner, nullptr));
    flush();
    EXPECT_EQ((metrics() - before_)[Metric::retained_bytes_delta], 0);
    EXPECT_EQ(warnings_, Strings{});
  }

  Strings take_warnings() { return std::exchange(warnings_, {}); }

  /// Has an effect add each value of `source` to `seen`.
  void record(auto source) {
    effect([this, source] { seen.push_back(source()); });
  }

  Ints seen;
  Strings log;

 private:
  void receive(const Diagnostic& warning) noexcept override {
    warnings_.emplace_back(warning.text());
  }

  Metrics before_ = metrics();
  Strings warnings_;
};

}  // namespace weft::testing
