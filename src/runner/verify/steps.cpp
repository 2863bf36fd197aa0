#include "steps.hpp"

#include <algorithm>
#include <ostream>
#include <ranges>

#include <weft/runner/test.hpp>

namespace weft::runner {
namespace {

Command command_of(const Check& check, const Project& project) {
  return {.arguments = check.run, .folder = project.root, .env = check.settings.env};
}

struct StepRunner {
  const Project& project;
  Preparer& preparer;
  Supervisor& supervisor;
  std::ostream& out;
  bool out_is_terminal;

  int run(Step& step) const {
    // Only now, since an earlier step may have built what was missing.
    step.missing = missing_prerequisites(step, project);
    if (!step.missing.empty()) {
      step.detail = "needs " + shell_words(step.missing);
      return set_up_fault;
    }
    out << "\n== " << step.kind() << ' ' << one_line(step.name) << '\n' << std::flush;
    step.state = Step::State::failed;
    int status = set_up_fault;
    try {
      status = step.check ? run_check(step) : run_suite(step);
    } catch (const Stopped&) {
      status = some_failed;
    } catch (const std::exception& fault) {
      step.detail = one_line(fault.what());
    }
    if (status == all_passed) {
      step.state = Step::State::passed;
    } else if (supervisor.interruption() != 0) {
      step.detail = "interrupted";
    }
    return status;
  }

  int run_check(Step& step) const {
    const Finished process =
        run_process(supervisor, command_of(*step.check, project), step.settings().timeout,
                    {.on_out = [&](std::string_view bytes) { out << bytes << std::flush; }});
    // Otherwise the next suite would answer for what this check left behind.
    supervisor.end_descendants();
    if (process.succeeded()) return all_passed;
    step.detail = describe_ending(process);
    return some_failed;
  }

  int run_suite(const Step& step) const {
    return run_tests(project,
                     {.suites = {step.name},
                      .ignored = !step.settings().ignored.empty(),
                      .require_prerequisites = true,
                      .live = out_is_terminal},
                     preparer, supervisor, out);
  }
};

}  // namespace

std::vector<std::string> missing_prerequisites(const Step& step, const Project& project) {
  std::vector<std::string> missing = missing_needs(step.settings(), project.root);
  if (!step.check) return missing;
  const std::string& program = step.check->run.front();
  if (find_program(program, command_of(*step.check, project)).empty() &&
      !std::ranges::contains(missing, program)) {
    missing.push_back(program);
  }
  return missing;
}

int run_steps(std::vector<Step>& steps, const Project& project, Preparer& preparer,
              Supervisor& supervisor, std::ostream& out, bool out_is_terminal) {
  const StepRunner runner{project, preparer, supervisor, out, out_is_terminal};
  int status = all_passed;
  for (Step& step : steps | std::views::filter(&Step::selected)) {
    if (status != all_passed || supervisor.interruption() != 0) break;
    status = runner.run(step);
  }
  return status;
}

}  // namespace weft::runner
