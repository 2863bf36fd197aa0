add_executable(gtest_subject subject.cpp)
target_link_libraries(gtest_subject PRIVATE GTest::gtest)
target_compile_features(gtest_subject PRIVATE cxx_std_23)
target_compile_options(gtest_subject PRIVATE -O0)

weft_test(runner_gtest SOURCES gtest_test.cpp USES workspace)
target_compile_definitions(runner_gtest_tests PRIVATE SUBJECT="$<TARGET_FILE:gtest_subject>")
add_dependencies(runner_gtest_tests gtest_subject)
