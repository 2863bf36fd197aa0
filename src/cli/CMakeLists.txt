find_package(CLI11 2.1 REQUIRED)

add_executable(weft_cli
  build_command.cpp bundle_command.cpp completion.cpp dev_command.cpp doctor_command.cpp help.cpp
  main.cpp new_command.cpp results_commands.cpp size_command.cpp spec_command.cpp test_command.cpp
  verify_command.cpp web_host.cpp)
add_executable(weft::cli ALIAS weft_cli)
# CLI11 is slow to compile, and takes far longer to optimise than to run.
set_target_properties(weft_cli PROPERTIES OUTPUT_NAME weft UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(weft_cli PRIVATE -O0)
target_compile_definitions(weft_cli PRIVATE WEFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(weft_cli
  PRIVATE weft::bundle weft::devserver weft::spec weft::web_driver CLI11::CLI11)
