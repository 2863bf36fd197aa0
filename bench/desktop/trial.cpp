#include "trial.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace bench {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

struct Step {
  Microseconds total;
  Stages stages;
};

/// FNV-1a.
std::uint32_t hash(std::span<const std::byte> bytes) {
  std::uint32_t sum = 0x811c9dc5;
  for (const std::byte byte : bytes) sum = (sum ^ std::to_integer<std::uint32_t>(byte)) * 0x1000193;
  return sum;
}

void print(const Step& step) {
  const auto us = [](Microseconds time) { return time.count(); };
  const auto& [build, layout, paint, raster] = step.stages;
  std::printf(R"({"total":%f,"build":%f,"layout":%f,"paint":%f,"raster":%f})", us(step.total),
              us(build), us(layout), us(paint), us(raster));
}

void print(const ShownCard& card) {
  const auto [x, y, width, height] = card.rect;
  std::printf(R"("%s, %d%%, %s, %g by %g at %g %g")", card.label.c_str(), card.percent,
              card.button.c_str(), width, height, x, y);
}

void print_list(const char* name, const auto& items) {
  std::printf(R"("%s":[)", name);
  for (const auto& item : items) {
    if (&item != items.data()) std::putchar(',');
    print(item);
  }
  std::printf("],");
}

}  // namespace

int run(int argc, char** argv, std::initializer_list<Case> cases) {
  const Case* chosen = std::ranges::find(cases, argc == 3 ? argv[1] : "", &Case::name);
  if (chosen == cases.end()) {
    std::fprintf(stderr, "Usage: %s CASE STEPS\n", argv[0]);
    return 2;
  }

  const std::unique_ptr<Trial> trial = chosen->make();
  const std::uint32_t first_hash = hash(trial->output());
  std::vector<Step> steps(std::strtoul(argv[2], nullptr, 10));
  for (int number = 0; Step& step : steps) {
    const auto start = std::chrono::steady_clock::now();
    step.stages = trial->step(++number);
    step.total = std::chrono::steady_clock::now() - start;
  }

  std::putchar('{');
  print_list("steps", steps);
  print_list("cards", trial->cards());
  std::printf("\"firstHash\":\"%08x\",\"hash\":\"%08x\"}\n", first_hash, hash(trial->output()));
  return 0;
}

}  // namespace bench
