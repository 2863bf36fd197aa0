weft_test(runner_ctest SOURCES ctest_test.cpp pattern_test.cpp USES workspace)
target_include_directories(runner_ctest_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(runner_ctest_tests PRIVATE SUBJECT="$<TARGET_FILE:gtest_subject>")
add_dependencies(runner_ctest_tests gtest_subject)
