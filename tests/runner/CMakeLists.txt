weft_test(runner SOURCES process_test.cpp spec_command_test.cpp USES runner)
target_compile_definitions(runner_tests PRIVATE WEFT_PROGRAM="$<TARGET_FILE:weft_cli>")
add_dependencies(runner_tests weft_cli)
