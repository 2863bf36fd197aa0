#include "playthrough.hpp"

#include <string>

#include "mismatch.hpp"
#include "world.hpp"

namespace weft::spec {

void Playthrough::mount() {
  attempt(Phase::mount, nullptr, [&] {
    for (const Step& form : spec_.setup) follow_browser_step(world_.browser, form);
    driver_.start(world_);
    deliver_news(world_.browser, driver_);
  });
}

void Playthrough::play(FunctionRef<void(const Step&)> follow) {
  for (const Step& step : spec_.steps) {
    if (failure_) return;
    attempt(Phase::step, &step, [&] { follow(step); });
  }
}

std::optional<Failure> Playthrough::unmount() {
  attempt(Phase::unmount, nullptr, [&] { driver_.stop(); });
  return failure_;
}

void Playthrough::receive(const Diagnostic& warning) noexcept {
  if (!warning_) warning_ = warning;
}

void Playthrough::attempt(Phase phase, const Step* step, FunctionRef<void()> work) {
  const auto fail = [&](const std::string& cause, const Evidence& evidence = {}) {
    if (failure_) return;
    failure_ = {.phase = phase,
                .position = step ? step->position : spec_.position,
                .message = phase == Phase::unmount
                               ? cause
                               : report(cause, step ? step->source : "", evidence, driver_)};
  };

  try {
    work();
    if (warning_) fail("the app warned: " + std::string(warning_->text()));
  } catch (const Mismatch& mismatch) {
    fail(mismatch.what(), mismatch.evidence);
  } catch (const Error& error) {
    fail(error.what());
  } catch (const std::exception& error) {
    fail("the app threw: " + std::string(error.what()));
  } catch (...) {
    fail("the app threw something that is not a std::exception");
  }
}

}  // namespace weft::spec
