#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <span>
#include <string>
#include <utility>

#include <weft/app/run.hpp>
#include <weft/base/format.hpp>
#include <weft/drivers/headless.hpp>
#include <weft/spec/run.hpp>

#include "desktop_host.hpp"
#include "flags.hpp"
#include "fork_server.hpp"
#include "no_window.hpp"

namespace weft::detail {
namespace {

using spec::Status;

Status complain(const std::string& message, Status status = Status::error) {
  std::fprintf(stderr, "weft: %s\n", message.c_str());
  return status;
}

/// Takes standard output for our own. What the app prints from here on goes to standard error,
/// even from its static destructors, so it is never given back.
class PrivateOutput {
 public:
  PrivateOutput() : file_(fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w")) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::fflush(stdout);
    // What an app printed just before it crashed is the part worth reading.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
  }
  PrivateOutput(const PrivateOutput&) = delete;
  PrivateOutput& operator=(const PrivateOutput&) = delete;
  ~PrivateOutput() {
    if (file_) std::fclose(file_);
  }

  Status deliver(const std::string& text, Status status) const {
    const bool written = file_ && std::fwrite(text.data(), 1, text.size(), file_) == text.size() &&
                         std::fflush(file_) == 0;
    return written ? status : complain("cannot write to standard output");
  }

 private:
  std::FILE* file_;
};

spec::RunOptions run_options(const Flags& flags) {
  return {.script = flags.script,
          // A picture with a font or an image missing is still worth seeing.
          .allow_warnings = !flags.snapshot.empty() && !flags.runs_specs(),
          .snapshot = flags.snapshot,
          .keep_tree = flags.tree,
          .keep_boxes = flags.boxes,
          .replays = flags.bench,
          .fail_allocation = flags.fail_allocation,
          .preferences = {flags.dark, flags.high_contrast, flags.reduced_motion}};
}

Status run_spec(spec::Driver& driver, const Flags& flags) {
  const PrivateOutput output;
  const spec::Result result = spec::run_file(flags.spec, driver, run_options(flags));
  std::fputs(result.tree.c_str(), stderr);
  return output.deliver(to_json(result) + '\n', result.status());
}

Status run_without_spec(spec::Driver& driver, const Flags& flags) {
  const PrivateOutput output;
  const spec::Result result = spec::run(spec::Spec(), driver, run_options(flags));
  for (const std::string& warning : result.warnings) complain(warning);
  for (const spec::NotChecked& step : result.not_checked) complain("not checked: " + step.message);
  if (result.failure) return complain(result.failure->message, result.status());
  return output.deliver(result.tree, Status::passed);
}

int refuse(const std::string& message) { return std::to_underlying(complain(message)); }

int run_unseen(spec::Driver& driver, Flags flags) {
  if (flags.serve) {
    const std::optional<ForkRequest::Task> task = serve_forks();
    if (!task) return refuse("--weft-serve is for weft test, which is not listening");
    flags.spec = task->spec;
    flags.fail_allocation = task->fail_allocation;
  }
  return std::to_underlying(flags.runs_specs() ? run_spec(driver, flags)
                                               : run_without_spec(driver, flags));
}

}  // namespace

int run_app(FunctionRef<View()> app, const AppInfo& info, int argc, char** argv) {
  const auto flags = parse_flags(std::span(argv, argc), info.targets_desktop);
  if (!flags) return refuse(flags.error());
  std::FILE* trace = flags->trace ? stderr : nullptr;

  if (flags->host == Flags::Host::headless && !flags->opens_window()) {
    return run_unseen(
        *drivers::headless(app, {.portable_only = info.targets_desktop, .trace = trace}), *flags);
  }
  if (!info.targets_desktop) {
    return refuse(concat(no_window, ". It runs headless, with these flags:\n", flag_help));
  }

  const auto host = load_desktop_host();
  if (!host) return refuse(host.error());
  host->use_app_fonts();
  const desktop::Options window{.name = info.name, .title = info.title, .trace = trace};
  if (flags->opens_window()) return host->run(app, window);

  const drivers::DesktopOptions offscreen{
      .size = flags->runs_specs() ? spec::default_viewport : window.size,
      .scale = flags->scale,
      // Specs run side by side, but a benchmark paints as a window does.
      .threads = flags->bench > 0 ? 0 : 1,
      .trace = trace};
  return run_unseen(*host->driver(app, offscreen), *flags);
}

}  // namespace weft::detail
