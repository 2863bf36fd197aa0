#include "runner/workspace.hpp"

#include <cstdlib>
#include <utility>

namespace weft::runner {

Finished Workspace::run(std::vector<std::string> arguments) const {
  const std::string weft_folder = Path(WEFT_PROGRAM).parent_path();
  Command command{.arguments = std::move(arguments),
                  .folder = path(""),
                  .env = {"PATH=" + weft_folder + ":" + std::getenv("PATH"), "GITHUB_ACTIONS"}};
  command.env.append_range(env);
  const Supervisor supervisor;
  return run_process(supervisor, command, std::chrono::minutes(10),
                     {.separate = true, .size = std::size_t{64} << 20});
}

Finished Workspace::weft(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), WEFT_PROGRAM);
  return run(std::move(arguments));
}

}  // namespace weft::runner
