#include <weft/runner/verify.hpp>

#include <iostream>
#include <stdexcept>

#include <weft/runner/progress.hpp>
#include <weft/runner/test.hpp>

#include "report.hpp"
#include "repository.hpp"
#include "selection.hpp"
#include "steps.hpp"

namespace weft::runner {
namespace {

/// Only `--base` cannot do without one.
std::optional<Repository> find_repository(const Project& project, const VerifyOptions& options,
                                          const Supervisor& supervisor) try {
  return Repository(project.root, supervisor);
} catch (const std::runtime_error& fault) {
  const std::string cause = fault.what();
  if (!options.base.empty()) throw std::runtime_error("--base needs a git work tree: " + cause);
  if (!options.plan) std::cerr << "weft: warning: verifying without a lock: " << cause << '\n';
  return std::nullopt;
}

/// Steps write in the project and in the temporary folder. This is the one with less room.
DiskSpace measure_disk_space(const Path& root) {
  const DiskSpace here{root, space(root).available};
  // What cannot be measured counts as the most there can be.
  std::error_code unknown;
  const Path temporary = std::filesystem::temp_directory_path(unknown);
  const DiskSpace there{temporary, space(temporary, unknown).available};
  return there.available_bytes < here.available_bytes ? there : here;
}

Verification plan(const Project& project, const VerifyOptions& options,
                  const std::optional<Repository>& repository) {
  Verification planned{.disk_space = measure_disk_space(project.root), .status = "planned"};
  if (repository) planned.head = repository->find_commit("HEAD");
  if (!options.base.empty()) {
    planned.base = repository->find_commit(options.base);
    if (!planned.base) {
      throw std::runtime_error("--base " + one_line(options.base) + " names no commit" +
                               (planned.head ? "" : "; before the first commit, use --all"));
    }
    planned.changes = repository->changes_since(*planned.base);
  }
  planned.steps =
      select_steps(project, options, repository ? repository->top() : Path(), planned.changes);
  for (Step& step : planned.steps) {
    if (step.selected) step.missing = missing_prerequisites(step, project);
  }
  return planned;
}

}  // namespace

int verify(const Project& project, const VerifyOptions& options, Supervisor& supervisor) try {
  if (options.all && (!options.base.empty() || !options.suites.empty())) {
    throw std::runtime_error("--all cannot be combined with --base or --suite");
  }
  const std::optional<Repository> repository = find_repository(project, options, supervisor);
  const Descriptor lock = repository && !options.plan ? repository->lock() : Descriptor();
  Verification verification = plan(project, options, repository);

  if (const DiskSpace& disk = verification.disk_space; disk.low()) {
    std::cerr << "weft: warning: disk space is low: " << (disk.available_bytes >> 20)
              << " MiB left for " << disk.folder.native() << '\n';
  }
  std::ostream& out = options.json ? std::cerr : std::cout;
  write_plan(verification, out);

  int status = all_passed;
  if (!options.plan) {
    const bool out_is_terminal = Terminal::at(options.json ? STDERR_FILENO : STDOUT_FILENO).live;
    Preparer preparer(supervisor, !options.no_prepare);
    status = run_steps(verification.steps, project, preparer, supervisor, out, out_is_terminal);
    verification.status = status == all_passed ? "passed" : "failed";
    if (supervisor.interruption() != 0) {
      status = status_after_signal(supervisor.interruption());
      verification.status = "interrupted";
    }
    write_summary(verification, out);
  }
  if (options.json) write_json(verification, std::cout);
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return status;
} catch (const Stopped&) {
  return status_after_signal(
      supervisor.interruption());  // while git was being asked, so before any step
}

}  // namespace weft::runner
