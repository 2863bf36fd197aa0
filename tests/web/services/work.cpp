// Background work, beside a button that shows whether the page still responds.

#include <weft/html.hpp>

#include "probe.hpp"

namespace probe {
namespace {

/// The app changes this, and a Worker must not see that.
int clicks_so_far = 0;

Result<int> count_primes(Worker<int>& worker, int limit) {
  int count = 0;
  for (int number = 2; number <= limit; ++number) {
    int divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) ++divisor;
    if (divisor * divisor > number) ++count;
    if (number % (limit / 4) != 0 || number == limit) continue;
    worker.report_progress(static_cast<double>(number) / limit);
    worker.report_partial(count);
  }
  return count;
}

Result<int> misbehave(Worker<int>& worker, const std::string& how) {
  if (how == "fail") return std::unexpected(Failure{Failure::Kind::invalid_data, "näh"});
  if (how == "trap") __builtin_trap();
  if (how == "use a service") return local_storage.set("a", "b").transform([] { return 0; });
  if (how == "read a global") return clicks_so_far;
  worker.report_partial(-1);
  while (!worker.stop.stop_requested()) continue;
  return 0;
}

}  // namespace

View offer_work() {
  const auto work = task<int>("work");
  say_each("work", [=] {
    return std::tuple(state_of(work), work.progress(), work.value(),
                      work.failure().transform(&Failure::message));
  });
  js::expose("count primes", [=](int limit) { work.start(in_background(count_primes, limit)); });
  js::expose("misbehave",
             [=](const std::string& how) { work.start(in_background(misbehave, how)); });
  js::expose("cancel work", [=] { work.cancel(); });
  js::expose("count primes too", [](int limit) {
    task("more work").start(saying_done(in_background(count_primes, limit)));
  });

  const auto clicks = signal(0);
  return html::button({"Clicks: ", clicks}).on_click([=] { clicks.set(++clicks_so_far); });
}

}  // namespace probe
