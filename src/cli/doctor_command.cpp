#include <iostream>

#include <weft/runner/progress.hpp>
#include <weft/workshop/doctor.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_doctor(CLI::App& /*command*/) {
  return [] {
    const runner::Supervisor supervisor;
    const bool coloured = runner::Terminal::at(STDOUT_FILENO).coloured;
    return workshop::examine_machine(supervisor, std::cout, coloured) ? 0 : 1;
  };
}

}  // namespace weft::cli
