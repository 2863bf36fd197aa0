// Reads a workload's number from each line, and answers with its nanoseconds and its checksum.

#include <chrono>
#include <iostream>

#include "trial.hpp"

int main() {
  for (std::size_t workload = 0; std::cin >> workload;) {
    trial::prepare(workload);
    const auto start = std::chrono::steady_clock::now();
    trial::run();
    const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
    std::cout << time.count() << ' ' << trial::finish() << '\n' << std::flush;
  }
}
