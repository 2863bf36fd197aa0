#include "tools.hpp"

#include <utility>

namespace weft::bundle {

runner::Finished Bench::run(const std::string& tool, std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), tool);
  const runner::Command command{
      .arguments = std::move(arguments), .folder = folder, .env = {"LC_ALL=C", "LD_LIBRARY_PATH"}};
  return runner::run_process(supervisor, command, std::chrono::minutes(10),
                             {.separate = true, .size = std::size_t{64} << 20});
}

std::string Bench::output_of(const std::string& tool, std::vector<std::string> arguments,
                             const std::string& meaning) const {
  runner::Finished result = run(tool, std::move(arguments));
  if (result.succeeded()) return std::move(result.out);
  // wasm-opt may go on to print the whole module.
  const std::string_view complaint = runner::trimmed(result.err).substr(0, 1000);
  throw Refusal(meaning + ". " + tool + ' ' + describe_ending(result) + ":\n" +
                std::string(complaint));
}

}  // namespace weft::bundle
