find_package(CLI11 2.1 REQUIRED)

add_executable(weft_cli main.cpp spec_command.cpp test_command.cpp web_host.cpp)
add_executable(weft::cli ALIAS weft_cli)
set_target_properties(weft_cli PROPERTIES OUTPUT_NAME weft)
target_compile_definitions(weft_cli PRIVATE WEFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(weft_cli PRIVATE weft::runner weft::spec weft::web_driver CLI11::CLI11)

# CLI11 takes far longer to optimise than to run.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
