#include "playthrough.hpp"

#include <weft/base/format.hpp>
#include <weft/base/meter.hpp>

#include "actions.hpp"
#include "mismatch.hpp"
#include "world.hpp"

namespace weft::spec {

void Playthrough::mount() {
  attempt(Phase::mount, spec_.position, "", [&] {
    world_.browser.preferences = options_.preferences;
    for (const Step& form : spec_.setup) follow_browser_step(world_.browser, form);
    driver_.start(world_);
    driver_.honor(world_.browser.preferences);
    come_to_rest(world_.browser, driver_);
  });
}

void Playthrough::play(FunctionRef<void(const Step&)> each) {
  for (const std::vector<Step>* steps : {&options_.script, &spec_.steps}) {
    for (const Step& step : *steps) {
      if (failure_) return;
      attempt(Phase::step, step.position, step.source, [&] { each(step); });
    }
  }
}

Seen Playthrough::follow(const Step& step) {
  if (step.group == Group::checks) return check_page(driver_, step);
  if (step.group == Group::work) {
    // A turn that was tried twice did some of its work twice.
    return meter.has_failed() ? Seen::no : check_work(driver_, step, mark_);
  }
  if (step.verb == Verb::screenshot) {
    finish_animations(world_, driver_);
    const auto& name = step.get<std::string>(0);
    return Seen{save_png(driver_, concat(options_.screenshots, '/', driver_.host(), '/', name))};
  }
  act(world_, driver_, step, find_targets(driver_, step));
  return Seen::yes;
}

std::optional<Failure> Playthrough::unmount() {
  attempt(Phase::unmount, spec_.position, "", [&] { driver_.stop(); });
  return failure_;
}

void Playthrough::receive(const Diagnostic& warning) noexcept {
  if (options_.allow_warnings) {
    const auto metering = metered(Metering::off);
    warnings_.emplace_back(warning.text());
  } else if (!warning_) {
    warning_ = warning;
  }
}

void Playthrough::attempt(Phase phase, Position position, std::string_view source,
                          FunctionRef<void()> work) {
  const auto fail = [&](const std::string& cause, const Evidence& evidence = {}) {
    if (failure_) return;
    failure_ = {
        .phase = phase,
        .position = position,
        .message = phase == Phase::unmount ? cause : report(cause, source, evidence, driver_)};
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
  warning_.reset();
}

}  // namespace weft::spec
