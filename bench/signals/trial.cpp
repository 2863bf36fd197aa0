// The workloads, on Weft. peer.mjs has the same ones, line for line.

#include "trial.hpp"

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include <weft/reactive.hpp>

namespace trial {
namespace {

using namespace weft;
using Work = std::function<void()>;

constexpr int size = 500;
constexpr int writes = 200;
constexpr int population = 10'000;

struct Graph {
  Scope outer;
  Scope scope;
  Signal<int> head = outer.run([] { return signal(0); });
};

std::uint32_t checksum = 0;
std::optional<Graph> graph;
Work work;

void watch(Memo<int> value) {
  // A sum, because libraries may differ in the order of their effects. The 1 counts the run.
  effect([=] { checksum += static_cast<std::uint32_t>(value() + 1); });
}

Work write_to(Signal<int> head) {
  return [=] {
    for (int i = 1; i <= writes; ++i) head.set(i);
  };
}

void populate(Signal<int> head) {
  for (int i = 0; i < population; ++i) {
    auto own = signal(i);
    watch(memo([=] { return own() + head(); }));
  }
}

Work deep(Signal<int> head) {
  auto last = memo([=] { return head() + 1; });
  for (int i = 1; i < size; ++i) last = memo([last] { return last() + 1; });
  watch(last);
  return write_to(head);
}

Work broad(Signal<int> head) {
  for (int i = 0; i < size; ++i) watch(memo([=] { return head() + i; }));
  return write_to(head);
}

Work diamond(Signal<int> head) {
  std::vector<Memo<int>> sides;
  sides.reserve(size);
  for (int i = 0; i < size; ++i) sides.push_back(memo([=] { return head() + i; }));
  watch(memo([sides] {
    int sum = 0;
    for (auto side : sides) sum += side();
    return sum;
  }));
  return write_to(head);
}

Work dynamic(Signal<int> head) {
  for (int i = 0; i < size; ++i) {
    auto odd = signal(i);
    auto even = signal(i + size);
    watch(memo([=] { return head() % 2 != 0 ? odd() : even(); }));
  }
  return write_to(head);
}

template <class Cell>
std::array<Memo<int>, 4> next_layer(const std::array<Cell, 4>& cells) {
  auto [a, b, c, d] = cells;
  std::array layer{memo([=] { return b(); }), memo([=] { return a() - c(); }),
                   memo([=] { return b() + d(); }), memo([=] { return c(); })};
  for (auto cell : layer) watch(cell);
  return layer;
}

Work cellx(Signal<int> head) {
  std::array inputs{head, signal(0), signal(0), signal(0)};
  auto layer = next_layer(inputs);
  for (int i = 1; i < size / 4; ++i) layer = next_layer(layer);
  return [=] {
    for (int i = 1; i <= writes; ++i) {
      batch([&] {
        for (int k = 0; k < 4; ++k) inputs[k].set(i * (k + 1));
      });
    }
  };
}

Work create(Signal<int> head) {
  return [=] { graph->scope.run([=] { populate(head); }); };
}

Work dispose(Signal<int> head) {
  populate(head);
  return [] { graph->scope.dispose(); };
}

constexpr std::array workloads{deep, broad, diamond, dynamic, cellx, create, dispose};

}  // namespace

void prepare(std::size_t workload) {
  checksum = 0;
  graph.emplace();
  graph->scope.run([=] { work = workloads.at(workload)(graph->head); });
}

void run() { work(); }

std::uint32_t finish() {
  // One more write shows that what was created is alive, and that what was disposed of is not.
  graph->head.set(writes + 1);
  graph.reset();
  return checksum;
}

}  // namespace trial
