#include "trial.hpp"

[[clang::export_name("prepare")]] void prepare(std::size_t workload) { trial::prepare(workload); }
[[clang::export_name("run")]] void run() { trial::run(); }
[[clang::export_name("finish")]] std::uint32_t finish() { return trial::finish(); }
