#include "limits.hpp"

#include <vector>

#include <weft/reactive.hpp>

namespace limits {
namespace {

using namespace weft;

Readable<int> one_more(Readable<int> source) {
  return memo([=] { return source() + 1; });
}

void nest_effects(int remaining, int& runs) {
  effect([remaining, &runs] {
    ++runs;
    if (remaining > 1) nest_effects(remaining - 1, runs);
  });
}

}  // namespace

int chain(int size) {
  return Scope().run([=] {
    const auto head = signal(-size);
    Readable<int> tail = head;
    for (int i = 0; i < size; ++i) (tail = one_more(tail))();
    const auto shown = signal(-1);
    effect([=] { shown.set(tail()); });
    head.set(0);
    return shown();
  });
}

int nested_memos(int size) {
  return Scope().run([=] {
    Readable<int> tail = signal(0);
    for (int i = 0; i < size; ++i) tail = one_more(tail);
    return tail();
  });
}

int nested_effects(int size) {
  int runs = 0;
  Scope().run([&] { nest_effects(size, runs); });
  return runs;
}

int deep_disposal(int size) {
  int cleanups = 0;
  std::vector<Scope> scopes(1);
  for (int i = 0; i < size; ++i) {
    scopes.push_back(scopes.back().run([&] {
      on_cleanup([&] { ++cleanups; });
      return Scope();
    }));
  }
  scopes.front().dispose();
  return cleanups;
}

int wide_disposal(int size) {
  int total = 0;
  Scope().run([&] {
    const auto shared = signal(0);
    for (int i = 0; i < size; ++i) {
      effect([&, shared] { on_cleanup([&, value = shared()] { total += value; }); });
    }
    shared.set(1);
  });
  return total;
}

}  // namespace limits
