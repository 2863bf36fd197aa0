#include "help.hpp"

#include <memory>

#include <weft/base/spelling.hpp>
#include <weft/runner/text.hpp>

namespace weft::cli {
namespace {

/// CLI11's own would also list each option's checks, and the options that it excludes.
class PlainHelp final : public CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string kind = kind_of_value(*option);
    return kind.empty() || option->get_positional() ? "" : ' ' + kind;
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    const std::string usual = option->get_default_str();
    const bool has_default = !usual.empty() && !kind_of_value(*option).empty();
    return option->get_description() + (has_default ? " (default: " + usual + ')' : "");
  }
};

std::string explain_mistake(const CLI::App* program, const CLI::Error& mistake) {
  const CLI::App* command =
      program->get_subcommands().empty() ? program : program->get_subcommands().front();
  std::string cause = mistake.what();
  if (const std::vector<std::string> unknown = program->remaining(true); !unknown.empty()) {
    const std::string word = runner::one_line(unknown.front());
    if (word.starts_with('-') && word != "--") {
      const std::string option = word.substr(0, word.find('='));
      cause = "there is no option " + option + did_you_mean(option, long_options(*command));
    } else if (command == program) {
      cause = "there is no command " + word +
              did_you_mean(word, program->get_subcommands({}), &CLI::App::get_name);
    }
  }
  return "weft: " + runner::printable(cause) + "\nweft " +
         (command == program ? "" : command->get_name() + ' ') + "--help says more.\n";
}

}  // namespace

void use_plain_help(CLI::App& program) {
  program.formatter(std::make_shared<PlainHelp>())->failure_message(explain_mistake);
  program.get_formatter()->column_width(28);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.get_formatter()->label("Positionals", "Arguments");
  program.set_help_flag("-h,--help", "Print this help");
}

std::string kind_of_value(const CLI::Option& option) {
  if (option.get_items_expected_max() == 0) return "";
  // It reads "KIND:CHECK", and a number's check has the better name for it.
  const std::string name = option.get_type_name();
  const std::size_t colon = name.find(':');
  std::string kind = name.substr(0, colon);
  const std::string check = colon < name.size() ? name.substr(colon + 1) : "";
  const bool is_number = kind == "INT" || kind == "UINT" || kind == "FLOAT";
  if (!is_number) return kind;
  return check.empty() || check.contains(' ') ? "N" : check;
}

std::vector<std::string> long_options(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_group().empty()) continue;
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

}  // namespace weft::cli
