#include <weft/spec/session.hpp>

#include <cstdio>
#include <stdexcept>
#include <utility>

#include "actions.hpp"
#include "locate.hpp"
#include "mismatch.hpp"
#include "playthrough.hpp"
#include "world.hpp"

namespace weft::spec {

struct Session::State {
  State(Driver& host, std::vector<Step> setup, RunOptions how)
      : driver(host), spec{.setup = std::move(setup)}, options(std::move(how)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    // A destructor cannot throw, and a failure must not go unseen.
    if (const std::optional<Failure> failure = playthrough.unmount()) {
      std::fprintf(stderr, "weft: as the app was unmounted: %s\n", failure->message.c_str());
    }
  }

  void throw_failure() {
    if (const std::optional<Failure> failure = playthrough.take_failure()) {
      throw std::runtime_error(failure->message);
    }
  }

  Driver& driver;
  Spec spec;
  RunOptions options;
  Playthrough playthrough{spec, driver, options};
  FakePort& world = playthrough.world();
};

Session::Session(Driver& driver, std::vector<Step> setup, RunOptions options)
    : state_(std::make_unique<State>(driver, std::move(setup), std::move(options))) {
  state_->playthrough.mount();
  state_->throw_failure();
}

Session::~Session() = default;

void Session::follow(const Step& step) {
  attempt(step.source, [&] {
    if (state_->playthrough.follow(step) == Seen::no)
      throw Mismatch("this build cannot observe that", {});
  });
}

void Session::attempt(std::string_view source, FunctionRef<void()> work) {
  state_->playthrough.attempt(Phase::step, {}, source, work);
  state_->throw_failure();
}

std::vector<Element> Session::find_all(const Locator& locator) const {
  return locate(state_->driver, locator, state_->driver.root());
}

Element Session::find(const Locator& locator) const { return locate_one(state_->driver, locator); }

Element Session::find_target(const Locator& locator) const {
  return spec::find_target(state_->driver, locator);
}

void Session::require_open_window() const { spec::require_open_window(state_->world.browser); }

void Session::refuse(const std::string& cause) { throw Mismatch(cause, {}); }

void Session::come_to_rest() { spec::come_to_rest(state_->world.browser, state_->driver); }

void Session::drop_files(const std::vector<std::string>& paths) {
  state_->world.browser.drop_files(paths);
}

bool Session::answer_clipboard(const std::string& text) {
  const std::optional<HeldRequest> request =
      state_->world.requests.take_any({port::clipboard_read, port::clipboard_write});
  if (request) resolve(state_->driver, *request, text);
  return request.has_value();
}

bool Session::window_closed() const { return state_->world.browser.window_closed(); }

const std::vector<std::string>& Session::warnings() const { return state_->playthrough.warnings(); }

}  // namespace weft::spec
