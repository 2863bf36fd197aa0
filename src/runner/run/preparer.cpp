#include <weft/runner/preparer.hpp>

#include <algorithm>

#include <weft/runner/progress.hpp>

namespace weft::runner {
namespace {

bool is_for_each_host(const SuiteEntry& entry) {
  return std::ranges::contains(entry.prepare, host_placeholder);
}

}  // namespace

std::string Preparer::before_listing(const SuiteEntry& entry, const Path& root) {
  if (!enabled_ || entry.prepare.empty() || is_for_each_host(entry)) return "";
  const std::string lack = describe_missing_needs(entry.settings, root);
  return lack.empty() ? run_once(entry, entry.prepare, root) : lack;
}

std::string Preparer::before_running(const SuiteEntry& entry, const std::string& host,
                                     const Path& root) {
  if (!enabled_ || !is_for_each_host(entry)) return "";
  Words arguments = entry.prepare;
  std::ranges::replace(arguments, host_placeholder, host);
  return run_once(entry, arguments, root);
}

std::string Preparer::run_once(const SuiteEntry& entry, const Words& arguments, const Path& root) {
  const std::pair key(arguments, entry.settings.env);
  if (const auto known = answers_.find(key); known != answers_.end()) return known->second;

  Command command{arguments, root, entry.settings.env};
  if (arguments.front() == "weft") command.arguments.front() = this_program();
  if (Terminal::at(STDERR_FILENO).coloured) command.env.emplace_back("CLICOLOR_FORCE=1");

  const std::string words = one_line(shell_words(arguments));
  Progress progress;
  progress.add("[0/1] " + words + '\n');
  const Finished process =
      run_process(supervisor_, command, from_seconds(longest_wait_seconds),
                  {.on_out = [&](std::string_view bytes) { progress.add(bytes); }});
  if (process.succeeded()) return answers_[key];
  if (process.ending == Finished::Ending::exited && process.code == skip_status) {
    const std::string reason = last_line(process.out);
    return answers_[key] = reason.empty() ? words + " gave no reason" : reason;
  }
  throw PrepareFault(
      "suite " + entry.name + " could not be prepared: " + words + ' ' + describe_ending(process),
      process.out);
}

}  // namespace weft::runner
