// An app that lets a test use each real service, by exposing functions that do.

#include <weft/app/run.hpp>

#include "probe.hpp"

namespace probe {
namespace {

View app() {
  const Job job = task("job");
  effect([=] {
    if (const auto& failure = job.failure()) untrack([&] { say("failed", failure->message()); });
  });
  say_each("progress", [=] { return job.progress(); });
  js::expose("state", [=] { return state_of(job); });
  js::expose("cancel", [=] { job.cancel(); });

  offer_http(job);
  offer_files(job);
  offer_page(job);
  offer_storage();
  offer_timers(job);
  return {offer_work(), offer_scripts(job)};
}

}  // namespace
}  // namespace probe

int main(int argc, char** argv) { return weft::run(probe::app, argc, argv); }
