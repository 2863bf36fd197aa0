// Compiles the kernels for each instruction set, and lists those that this CPU can run.

#include "kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <type_traits>

#include <weft/render/raster.hpp>

// On x86 that leaves AVX-512, AVX2, SSE4 and one lane at a time. SVE's vectors can't be members.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_BROKEN_EMU128 1
// Its assertions are in its library.
#define HWY_IS_DEBUG_BUILD 0

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

// Each needs those before it.
#include "kernels/lanes.hpp"

#include "kernels/coverage.hpp"
#include "kernels/glyph.hpp"
#include "kernels/sources.hpp"
#include "kernels/sweep.hpp"

namespace weft::render::HWY_NAMESPACE {
constexpr Kernels kernels{
    .stamp = stamp, .tint = tint, .blend = blend, .generate = generate, .copy = copy};
}

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace weft::render {

std::span<const InstructionSet> instruction_sets() {
  static const std::vector<InstructionSet> sets = [] {
    std::vector<InstructionSet> found;
    const auto offer = [&](std::int64_t target, const Kernels* kernels) {
      // A lower bit is a better target.
      if (kernels != nullptr && target <= HWY_STATIC_TARGET) {
        found.push_back({.name = hwy::TargetName(target), .kernels = kernels});
      }
    };
#if HWY_ARCH_X86_64
    if (__builtin_cpu_supports("x86-64-v4")) offer(HWY_AVX3, HWY_CHOOSE_AVX3(kernels));
    if (__builtin_cpu_supports("x86-64-v3")) offer(HWY_AVX2, HWY_CHOOSE_AVX2(kernels));
    if (__builtin_cpu_supports("x86-64-v2")) offer(HWY_SSE4, HWY_CHOOSE_SSE4(kernels));
#endif
    const Kernels* const baseline = &HWY_STATIC_DISPATCH(kernels);
    if (found.empty() || found.back().kernels != baseline) offer(HWY_STATIC_TARGET, baseline);
    return found;
  }();
  return sets;
}

}  // namespace weft::render

#endif
