#include "completion.hpp"

#include <iostream>

#include "commands.hpp"
#include "help.hpp"

namespace weft::cli {
namespace {

constexpr const char* bash_script = R"(_weft() {
  local word
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    COMPREPLY+=("$word")
  done < <("${1/#\~\//$HOME/}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _weft weft
)";

constexpr const char* zsh_script = R"zsh(#compdef weft
_weft() {
  local -a offers
  offers=(${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  offers=("${(@)offers/$'\t'/:}")
  if (( $#offers )); then _describe weft offers; else _files; fi
}
# It is either loaded from fpath at the first Tab, or sourced.
if [[ $funcstack[1] == _weft ]]; then _weft "$@"; else compdef _weft weft; fi
)zsh";

constexpr const char* fish_script = R"(function __weft_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    $words[1] --complete $words[2..] "$current" 2>/dev/null | string match '*'
    or __fish_complete_path "$current"
end
complete -c weft -f -a '(__weft_complete)'
)";

/// The option whose value follows this word, or else the command's first operand.
const CLI::Option* awaited_after(const CLI::App& command, const std::string& word) {
  const CLI::Option* named = word.starts_with('-') ? command.get_option_no_throw(word) : nullptr;
  if (named && !kind_of_value(*named).empty()) return named;
  const auto operands = command.get_options(&CLI::Option::get_positional);
  return operands.empty() ? nullptr : operands.front();
}

}  // namespace

std::string completions(const CLI::App& program, std::span<const std::string> words) {
  if (words.empty()) return "";
  std::string lines;
  const auto offer = [&](const std::string& word, const std::string& description) {
    if (word.starts_with(words.back())) lines += word + '\t' + description + '\n';
  };

  const CLI::App* command = &program;
  for (const CLI::App* each : program.get_subcommands({})) {
    if (words.size() == 1) offer(each->get_name(), each->get_description());
    if (words.size() > 1 && each->get_name() == words.front()) command = each;
  }
  if (words.back().starts_with('-')) {
    for (const std::string& name : long_options(*command)) {
      offer(name, command->get_option(name)->get_description());
    }
  } else if (command != &program) {
    const CLI::Option* awaited = awaited_after(*command, words[words.size() - 2]);
    if (const std::string kind = awaited ? kind_of_value(*awaited) : ""; kind.contains('|')) {
      for (const std::string& choice : CLI::detail::split(kind, '|')) offer(choice, "");
    }
  }
  return lines;
}

Action add_completion(CLI::App& command) {
  static std::string shell;
  add_choice(command, "shell", shell, {"bash", "zsh", "fish"}, "bash, zsh or fish")->required();
  return [] {
    std::cout << (shell == "bash" ? bash_script : shell == "zsh" ? zsh_script : fish_script);
    return 0;
  };
}

}  // namespace weft::cli
