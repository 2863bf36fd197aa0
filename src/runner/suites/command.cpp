#include <algorithm>
#include <utility>

#include <weft/runner/kinds.hpp>

#include "file_cases.hpp"

namespace weft::runner {
namespace {

/// Looks for one line in a stream of any length, whatever blanks are around it.
class LineFinder {
 public:
  explicit LineFinder(std::string_view wanted) : wanted_(wanted) {}

  void add(std::string_view bytes) {
    while (!seen_ && !bytes.empty()) {
      const std::size_t end = bytes.find('\n');
      if (line_.size() <= longest()) line_ += bytes.substr(0, end);
      if (end == std::string_view::npos) return;
      seen_ = found();
      line_.clear();
      bytes.remove_prefix(end + 1);
    }
  }

  bool found() const {
    return seen_ || (line_.size() <= longest() && line_.contains(wanted_.front()) &&
                     trimmed(printable(trimmed(line_))) == wanted_);
  }

 private:
  /// With room for blanks and colour codes.
  std::size_t longest() const { return wanted_.size() + 256; }

  std::string_view wanted_;
  std::string line_;
  bool seen_ = false;
};

std::string with_placeholders_filled(std::string_view word, std::string_view file, const Job& job) {
  const std::pair<std::string_view, std::string_view> values[] = {{"{file}", file},
                                                                  {"{tmp}", job.folder().native()}};
  std::string filled;
  while (!word.empty()) {
    const auto* match = std::ranges::find_if(
        values, [&](const auto& value) { return word.starts_with(value.first); });
    const bool plain = match == std::end(values);
    filled += plain ? word.substr(0, 1) : match->second;
    word.remove_prefix(plain ? 1 : match->first.size());
  }
  return filled;
}

std::string describe_difference(const Finished& run, const Finished& control) {
  const auto ours = lines_of(run.out), theirs = lines_of(control.out);
  const auto [our_line, their_line] = std::ranges::mismatch(ours, theirs);
  const bool complete = run.complete && control.complete;
  if (our_line == ours.end() && their_line == theirs.end()) {
    return complete ? "They differ only in how their lines end.\n"
                    : "They differ in the part that was left out.\n";
  }
  const auto shown = [](auto line, const auto& lines) {
    return line == lines.end() ? "(no more lines)" : std::string(*line);
  };
  const std::string where =
      complete ? "at line " + std::to_string(our_line - ours.begin() + 1) : "in what was kept";
  return "The first difference " + where + ":\n  run:     " + shown(our_line, ours) +
         "\n  control: " + shown(their_line, theirs) + '\n';
}

class Commands final : public Suite {
 public:
  explicit Commands(CommandSuite description) : suite_(std::move(description)) {}

  std::vector<Case> discover(const Supervisor& /*supervisor*/,
                             const Settings& /*settings*/) override {
    files_ = find_file_cases(suite_.root, suite_.files);
    std::vector<Case> cases;
    cases.reserve(files_.size());
    for (FileCase& file : files_) {
      cases.push_back({.id = {.label = std::move(file.label)},
                       .key = cases.size(),
                       .groups = {Path(file.file).lexically_normal()}});
    }
    return cases;
  }

  std::string warning() const override {
    const auto names_file = [](const std::string& word) { return word.contains("{file}"); };
    if (files_.size() < 2 || std::ranges::any_of(suite_.run, names_file)) return "";
    return "run has no {file}, so every case runs the same command";
  }

  void run(Job& job) override {
    const Case& which = *job.cases().front();
    const std::string& completion_line = which.settings->completion_line;
    const bool controlled = !suite_.control.empty();
    LineFinder completion(completion_line);
    Fingerprint printed;
    const auto on_out = [&](std::string_view bytes) {
      if (!completion_line.empty()) completion.add(bytes);
      if (controlled) printed.add(bytes);
    };
    const Finished process =
        job.run(command(suite_.run, job), {.separate = controlled, .on_out = on_out});

    Outcome outcome = outcome_of(process);
    if (outcome.status == Status::pass && !completion_line.empty() && !completion.found()) {
      outcome.status = Status::fail;
      outcome.detail = "exited with status 0 without printing the line '" + completion_line + "'";
    }
    if (outcome.status == Status::pass && controlled) check_control(job, process, printed, outcome);
    job.report(which, std::move(outcome));
  }

 private:
  Command command(const std::vector<std::string>& words, const Job& job) const {
    const std::string& file = files_[job.cases().front()->key].file;
    Command command{.folder = suite_.root};
    for (const std::string& word : words) {
      command.arguments.push_back(with_placeholders_filled(word, file, job));
    }
    return command;
  }

  void check_control(Job& job, const Finished& run, Fingerprint printed, Outcome& outcome) const {
    Fingerprint expected;
    const Finished control =
        job.run(command(suite_.control, job),
                {.separate = true, .on_out = [&](std::string_view bytes) { expected.add(bytes); }});
    if (!control.succeeded()) {
      outcome = outcome_of(control);
      outcome.detail = "the control: " + outcome.detail;
    } else if (expected.value() != printed.value()) {
      outcome.status = Status::fail;
      outcome.detail = "its output differs from the control's";
      if (!outcome.output.empty() && !outcome.output.ends_with('\n')) outcome.output += '\n';
      outcome.output += describe_difference(run, control);
    }
  }

  CommandSuite suite_;
  std::vector<FileCase> files_;
};

}  // namespace

std::unique_ptr<Suite> make_suite(CommandSuite description) {
  return std::make_unique<Commands>(std::move(description));
}

}  // namespace weft::runner
