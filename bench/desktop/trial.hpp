#pragma once

#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What Weft's program and the peers' share: how a case is run, and how it is reported.
namespace bench {

struct Rect {
  double x = 0, y = 0, width = 0, height = 0;
};

/// As it is read back from a toolkit.
struct ShownCard {
  std::string label;
  int percent = 0;
  std::string button;
  Rect rect;
};

/// Where a step's time went, if the toolkit says.
struct Stages {
  std::chrono::nanoseconds build{}, layout{}, paint{}, raster{};
};

/// Only `step` is timed.
class Trial {
 public:
  virtual ~Trial() = default;

  /// Makes a change and draws a frame. Steps count from 1.
  virtual Stages step(int number) = 0;
  /// The pixels or the display list of the last frame.
  virtual std::span<const std::byte> output() = 0;
  virtual std::vector<ShownCard> cards() { return {}; }
};

struct Case {
  std::string_view name;
  std::unique_ptr<Trial> (*make)();
};

template <class T, auto... arguments>
std::unique_ptr<Trial> make() {
  return std::make_unique<T>(arguments...);
}

/// Runs `PROGRAM CASE STEPS`, and prints the JSON that contender.mjs describes.
int run(int argc, char** argv, std::initializer_list<Case> cases);

}  // namespace bench
