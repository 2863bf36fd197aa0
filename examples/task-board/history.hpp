#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <weft/reactive/signal.hpp>

/// A value, with those that it had before.
template <class T>
class History {
 public:
  explicit History(T first) : now_(weft::signal(std::move(first))) {}

  const T& operator()() const { return now_(); }

  bool can_undo() const { return !past_().empty(); }
  bool can_redo() const { return !future_().empty(); }

  /// Makes a step of it, unless nothing has changed.
  void set(T next) const {
    if (next == now_()) return;
    past_.update([&](Steps& past) {
      if (past.size() == most_steps) past.erase(past.begin());
      past.push_back(now_());
    });
    future_.set({});
    now_.set(std::move(next));
  }

  void undo() const { step(past_, future_); }
  void redo() const { step(future_, past_); }

  void restart(T first) const {
    past_.set({});
    future_.set({});
    now_.set(std::move(first));
  }

 private:
  using Steps = std::vector<T>;
  static constexpr std::size_t most_steps = 100;

  void step(weft::Signal<Steps> from, weft::Signal<Steps> to) const {
    if (from().empty()) return;
    to.update([&](Steps& steps) { steps.push_back(now_()); });
    now_.set(from().back());
    from.update([](Steps& steps) { steps.pop_back(); });
  }

  weft::Signal<T> now_;
  weft::Signal<Steps> past_ = weft::signal(Steps());
  weft::Signal<Steps> future_ = weft::signal(Steps());
};
