#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// Each value is also the exit status of the app that ran the spec.
enum class Status : std::uint8_t { passed = 0, failed = 1, error = 2 };

enum class Phase : std::uint8_t { parse, mount, step, unmount };

struct Failure {
  Phase phase = Phase::step;
  Position position;
  std::string message;  ///< the cause on its first line, and the evidence below
};

/// A step that the host could not observe.
struct NotChecked {
  Position position;
  std::string message;
};

struct Timing {
  std::chrono::nanoseconds min{};
  std::chrono::nanoseconds median{};
  std::chrono::nanoseconds max{};
};

struct Counter {
  std::string_view name;
  std::int64_t value = 0;
};

/// What replays of a spec's actions cost, each on a fresh mount.
struct Bench {
  std::size_t replays = 0;
  Timing mount;
  Timing actions;                 ///< all of one replay's, without the time to find elements
  std::vector<Counter> counters;  ///< the work of the last replay's actions
};

struct ElementBox {
  int depth = 0;
  std::string text;  ///< the start of what is beneath it
  geometry::Rect box;
};

/// Every element, in tree order.
using Layout = std::vector<ElementBox>;

/// What came of an allocation that was made to fail.
struct Fault {
  enum class Outcome : std::uint8_t { recovered, skipped_app_callback, not_reached };

  std::optional<Outcome> outcome;  ///< none if it made the spec fail
  std::int64_t retained = 0;       ///< blocks of memory that outlasted the app
};

struct Result {
  std::string id;  ///< the file's path
  std::string name;
  std::chrono::nanoseconds duration{};
  std::optional<std::int64_t> allocations;
  std::optional<Failure> failure;
  std::vector<NotChecked> not_checked;
  bool nothing_checked = false;       ///< it has expectations, and those are all of them
  std::vector<std::string> warnings;  ///< if they are allowed
  std::optional<Bench> bench;
  std::optional<Fault> fault;
  std::vector<Layout> boxes;  ///< if asked for: before each `resize`, and where the spec ended
  std::string tree;           ///< if asked for: the accessibility tree where the spec ended

  Status status() const {
    if (!failure) return Status::passed;
    return failure->phase == Phase::parse ? Status::error : Status::failed;
  }
};

/// One line of the protocol "weft/spec-result/v1".
std::string to_json(const Result& result);

}  // namespace weft::spec
