#include <gtest/gtest.h>

#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <string>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/base/function.hpp>
#include <weft/base/memory.hpp>
#include <weft/base/meter.hpp>

namespace weft {
namespace {

TEST(Diagnostics, HaveANameAndSites) {
  const Site site = Site::current();
  Diagnostic diagnostic{"cycle: ", "a: b"};
  diagnostic.add_site("made", {}).add_site("used", site);
  EXPECT_EQ(diagnostic.name(), "cycle");
  EXPECT_EQ(diagnostic.c_str(), concat("cycle: a: b\n  used at ", __FILE__, ":", site.line()));
}

TEST(Diagnostics, AreCutBetweenCharacters) {
  for (std::size_t room = 0; room <= 4; ++room) {
    const std::string filler(Diagnostic::capacity - room, 'a');
    const Diagnostic diagnostic{filler, "😀", "more"};
    EXPECT_EQ(diagnostic.c_str(), room == 4 ? filler + "😀" : filler);
    EXPECT_EQ(diagnostic.text(), diagnostic.c_str());
  }
}

TEST(Diagnostics, FailThrowsOne) {
  try {
    fail("name: reason");
  } catch (const Error& error) {
    EXPECT_EQ(error.name(), "name");
    EXPECT_STREQ(error.what(), "name: reason");
  }
}

TEST(Diagnostics, WarningsGoToTheInnermostSinkOrToStandardError) {
  struct Sink : WarningSink {
    void receive(const Diagnostic& warning) noexcept override { text += warning.text(); }
    std::string text;
  };
  {
    Sink outer;
    {
      Sink inner;
      warn({"one"});
      EXPECT_EQ(inner.text, "one");
    }
    warn({"two"});
    EXPECT_EQ(outer.text, "two");
  }
  testing::internal::CaptureStderr();
  warn({"three"});
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "weft: three\n");
}

TEST(Concat, JoinsEachKindOfValue) {
  EXPECT_EQ(concat(), "");
  EXPECT_EQ(concat("a", std::string("b"), std::string_view(), 'c', true, false), "abctruefalse");
  EXPECT_EQ(concat(std::int8_t{-128}, ' ', std::uint8_t{255}, ' ', 0.1F), "-128 255 0.1");
}

TEST(Concat, FixedClampsItsDecimals) {
  EXPECT_EQ(concat(fixed(2.5, -1)), "3");
  EXPECT_EQ(concat(fixed(2.5, 99)), "2.50000000000000000000");
}

int twice(int number) { return number * 2; }

TEST(FunctionRefs, BorrowALambdaOrAFunction) {
  const auto call = [](FunctionRef<int(int)> function) { return function(2); };
  auto add = [total = 0](int number) mutable { return total += number; };
  call(add);
  EXPECT_EQ(call(add), 4);
  EXPECT_EQ(call(twice), 4);
  EXPECT_EQ(call(&twice), 4);
}

TEST(Pools, GiveAlignedBlocksThatDoNotOverlapAndCountThem) {
  const Metrics before = metrics();
  std::vector<char*> blocks{nullptr};
  for (std::size_t size = 1; size <= 600; ++size) {
    blocks.push_back(static_cast<char*>(detail::allocate(size)));
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(blocks[size]) % detail::pool_alignment, 0U);
    std::memset(blocks[size], static_cast<char>(size), size);
  }
  EXPECT_EQ((metrics() - before)[Metric::retained_bytes_delta], 600 * 601 / 2);
  for (std::size_t size = 1; size <= 600; ++size) {
    EXPECT_EQ(std::string(blocks[size], size), std::string(size, static_cast<char>(size)));
    detail::deallocate(blocks[size], size);
  }
  EXPECT_EQ((metrics() - before)[Metric::retained_alloc_delta], 0);
}

TEST(Buffers, KeepTheirItemsAsTheyGrowAndWhenTheyCannot) {
  detail::Buffer<int> buffer;
  std::vector<int> expected;
  for (int i = 0; i < 100; ++i) buffer.push_back(expected.emplace_back(i));
  EXPECT_THROW(buffer.reserve_more(SIZE_MAX / 2), std::bad_alloc);
  EXPECT_EQ(std::vector(buffer.begin(), buffer.end()), expected);
  buffer.assign(2, 7);
  EXPECT_EQ(std::vector(buffer.begin(), buffer.end()), (std::vector{7, 7}));
}

TEST(Meters, RetainOnlyTheAppsAllocationsWhoeverFreesThem) {
  const Metrics before = metrics();
  const std::uint64_t allocations = meter.allocations;
  const auto make = [](Metering mode) {
    const auto metering = metered(mode);
    return std::make_unique<std::int64_t>();
  };
  auto app = make(Metering::app);
  const auto host = make(Metering::host);
  const auto unseen = make(Metering::off);
  EXPECT_EQ(meter.allocations - allocations, 2U);
  EXPECT_EQ((metrics() - before)[Metric::retained_bytes_delta], 8);
  app.reset();
  EXPECT_EQ((metrics() - before)[Metric::retained_bytes_delta], 0);
}

TEST(Meters, FailExactlyTheChosenAllocation) {
  bool granted[3];
  {
    const auto metering = metered(Metering::app);
    const detail::Restore failing(meter.fail_at, meter.allocations + 2);
    for (bool& each : granted) each = std::unique_ptr<int>(new (std::nothrow) int) != nullptr;
  }
  EXPECT_EQ(std::vector(granted, granted + 3), (std::vector{true, false, true}));
}

}  // namespace
}  // namespace weft
