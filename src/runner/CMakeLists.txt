find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)

weft_module(runner
  SOURCES
    core/files.cpp core/known_failures.cpp core/matrix.cpp core/names.cpp core/outcome.cpp
    core/process.cpp core/progress.cpp core/spawn.cpp core/supervisor.cpp core/text.cpp core/toml.cpp
    project/project.cpp project/settings.cpp
    run/catalogue.cpp run/console.cpp run/costs.cpp run/failed_list.cpp run/job.cpp run/lock_tests.cpp
    run/preparer.cpp run/queue.cpp run/recorder.cpp run/run_specs.cpp run/run_tests.cpp
    run/scheduler.cpp run/selection.cpp run/shards.cpp
    suites/browsers.cpp suites/command.cpp suites/fault_sweep.cpp suites/file_cases.cpp
    suites/forking_app.cpp suites/spec_result.cpp suites/specs.cpp)
target_link_libraries(weft_runner
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads)

foreach(part ctest formats gtest verify viewer)
  add_subdirectory(${part})
endforeach()
