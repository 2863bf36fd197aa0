// What wasm.test.mjs calls.

#include <cstddef>
#include <string>
#include <vector>

#include <weft/reactive.hpp>

#include "limits.hpp"

using namespace weft;

[[clang::export_name("chain")]] int chain(int size) { return limits::chain(size); }
[[clang::export_name("nestedMemos")]] int nested_memos(int size) {
  return limits::nested_memos(size);
}
[[clang::export_name("nestedEffects")]] int nested_effects(int size) {
  return limits::nested_effects(size);
}
[[clang::export_name("deepDisposal")]] int deep_disposal(int size) {
  return limits::deep_disposal(size);
}
[[clang::export_name("wideDisposal")]] int wide_disposal(int size) {
  return limits::wide_disposal(size);
}

[[clang::export_name("useDisposed")]] int use_disposed() {
  const auto stale = Scope().run([] { return signal(1); });
  return stale();
}

[[clang::export_name("cycle")]] int cycle() {
  Memo<int> self;
  self = memo([&] { return self(); });
  return self();
}

[[clang::export_name("runaway")]] void runaway() {
  effect([count = signal(0)] { count.set(count() + 1); });
}

[[clang::export_name("outOfRange")]] int out_of_range() { return std::vector<int>().at(1); }

[[clang::export_name("allocate")]] void* allocate(std::size_t size) { return operator new(size); }

[[clang::export_name("failAtLength")]] void fail_at_length() {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "é";
  fail({"long: ", text});
}
