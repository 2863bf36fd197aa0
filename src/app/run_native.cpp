#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <span>
#include <string>
#include <utility>

#include <weft/app/run.hpp>
#include <weft/drivers/headless.hpp>
#include <weft/spec/run.hpp>

#include "flags.hpp"
#include "fork_server.hpp"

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

Status run_spec(spec::Driver& driver, const Flags& flags) {
  const PrivateOutput output;
  const spec::Result result =
      spec::run_file(flags.spec, driver, {.keep_tree = flags.tree, .replays = flags.bench});
  std::fputs(result.tree.c_str(), stderr);
  return output.deliver(to_json(result) + '\n', result.status());
}

Status print_tree(spec::Driver& driver) {
  const PrivateOutput output;
  const spec::Result result = spec::run(spec::Spec(), driver, {.keep_tree = true});
  if (result.failure) return complain(result.failure->message, result.status());
  return output.deliver(result.tree, Status::passed);
}

Status follow_flags(FunctionRef<View()> app, bool targets_desktop, std::span<char*> arguments) {
  auto flags = parse_flags(arguments);
  if (!flags) return complain(flags.error());
  if (flags->serve) {
    const std::optional<std::string> spec = serve_forks();
    if (!spec) return complain("--weft-serve is for weft test, which is not listening");
    flags->spec = *spec;
  }

  const auto driver = drivers::headless(
      app, {.portable_only = targets_desktop, .trace = flags->trace ? stderr : nullptr});
  if (!flags->spec.empty()) return run_spec(*driver, *flags);
  if (flags->tree) return print_tree(*driver);
  return complain("this build has no window host. It runs headless, with these flags:\n" +
                  std::string(flag_help));
}

}  // namespace

int run_app(FunctionRef<View()> app, bool targets_desktop, int argc, char** argv) {
  return std::to_underlying(follow_flags(app, targets_desktop, std::span(argv, argc)));
}

}  // namespace weft::detail
