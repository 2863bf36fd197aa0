// Compiles the kernels for each instruction set, and lists those that this CPU can run.

#include "kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include <weft/render/raster.hpp>

// On x86 that leaves AVX2, SSE4 and one lane at a time. A glyph or a corner seldom fills even eight
// lanes, so AVX-512 isn't worth its size. SVE's vectors can't be members.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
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
    .stamp = stamp, .blend = blend, .make_gradient = make_gradient, .resample = resample};
}

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace weft::render {

std::span<const InstructionSet> instruction_sets() {
  static InstructionSet sets[3];
  static const std::size_t count = [] {
    std::size_t found = 0;
#if HWY_ARCH_X86_64
    const auto offer = [&](bool supported, std::int64_t target, const Kernels* kernels) {
      if (supported && kernels != nullptr && target != HWY_STATIC_TARGET) {
        sets[found++] = {.name = hwy::TargetName(target), .kernels = kernels};
      }
    };

    offer(__builtin_cpu_supports("x86-64-v3") != 0, HWY_AVX2, HWY_CHOOSE_AVX2(kernels));
    offer(__builtin_cpu_supports("x86-64-v2") != 0, HWY_SSE4, HWY_CHOOSE_SSE4(kernels));
#endif
    sets[found] = {.name = hwy::TargetName(HWY_STATIC_TARGET),
                   .kernels = &HWY_STATIC_DISPATCH(kernels)};
    return found + 1;
  }();
  return {sets, count};
}

}  // namespace weft::render

#endif
