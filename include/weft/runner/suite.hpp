#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <weft/runner/process.hpp>
#include <weft/runner/result.hpp>

/// The seam between the scheduler and each kind of suite. A kind lists its cases and runs them. The
/// scheduler selects, orders, limits and reports them, and fails any that a kind does not answer
/// for.
namespace weft::runner {

/// What `weft.toml` may say of a whole suite, and again of a single case.
struct Settings {
  Clock::duration timeout = std::chrono::seconds(120);
  std::vector<std::string> env;  ///< as in `Command`
  std::vector<std::string> tags;
  std::vector<std::string> needs;
  bool serial = false;
  std::string ignored;          ///< the group that it is ignored with, if any
  std::string completion_line;  ///< for kinds that run a command a case
};

class Suite;

struct Case {
  /// A kind gives the label within its suite, and the host. The suite's name is put in front of the
  /// label, and the name follows from that.
  CaseId id;
  std::size_t key = 0;  ///< the kind's own
  /// A kind may give its own, starting from the suite's. Otherwise it gets the suite's.
  std::shared_ptr<const Settings> settings;
  std::vector<std::string> groups;  ///< further words that a filter can select it by
  std::string skip;                 ///< why it is never run, if it is not

  // These keep cases apart or in order. The indices are among those that `discover` returned.
  std::vector<std::string> locks;     ///< no two cases with one of these run at once
  std::vector<std::size_t> after;     ///< waits for these, if they run
  std::vector<std::size_t> rests_on;  ///< of those, the ones whose failure fails it unrun
  std::vector<std::size_t> brings;    ///< selecting it selects these too

  Suite* suite = nullptr;  ///< none if it can be named but not run
  std::string lack;        ///< why its suite could not be prepared, if it could not
};

/// One or more cases of a suite, with the same settings, being run in order by one thread.
class Job {
 public:
  virtual std::span<const Case* const> cases() const = 0;

  /// A new, empty folder, which is also TMPDIR.
  virtual const Path& folder() const = 0;

  /// What `run` puts before a command's own `env`: TMPDIR, and the settings'.
  virtual std::vector<std::string> env() const = 0;

  /// Runs a process within what is left of the current case's time. Both throw `Stopped` if the run
  /// is stopping, and `run` throws `std::system_error` if the process cannot start.
  virtual Finished run(Command command, const Capture& capture = {}) = 0;
  virtual Finished wait(Process& process, const Capture& capture = {}) = 0;
  /// False if the time ran out first.
  virtual bool wait_for_input(const Descriptor& source) = 0;

  /// Gives the current case the whole of its time again.
  virtual void restart_clock() = 0;

  /// Answers for a case, once, and starts the next one's time. The duration may be left out.
  virtual void report(const Case& which, Outcome outcome) = 0;

  /// Reports a fault that is no one case's. It fails the run.
  virtual void report_error(const std::string& message) = 0;

 protected:
  ~Job() = default;
};

class Suite {
 public:
  virtual ~Suite() = default;

  /// Lists the cases, in an order that is the same on every machine. Throws if it cannot.
  virtual std::vector<Case> discover(const Supervisor& supervisor, const Settings& settings) = 0;

  /// After `discover`: what looks like a mistake in how the suite is set up, if anything does.
  virtual std::string warning() const { return ""; }

  /// How many cases one job may be given.
  virtual std::size_t batch_size() const { return 1; }

  /// From now on, running a spec means failing each of its allocations, `jobs` at a time.
  virtual void sweep_faults(std::size_t /*jobs*/) {}

  /// Is given each of its cases that will run, before any does. Throws on a fault of set-up.
  virtual void admit(const Case& /*which*/) {}

  /// Called from several threads at once. An exception fails the cases not yet reported.
  virtual void run(Job& job) = 0;

  /// Ends any process that its cases shared.
  virtual void finish() {}
};

/// The status by which a command says that this machine lacks what it needs.
inline constexpr int skip_status = 77;

/// The usual reading of a process: status 0 passes, 77 skips, and anything else fails. The outcome
/// has its output, and says if it left processes behind.
Outcome outcome_of(const Finished& process);

void note_left_processes(Outcome& outcome);

}  // namespace weft::runner
