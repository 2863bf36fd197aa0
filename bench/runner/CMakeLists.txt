# The other groups are built where GoogleTest is not installed.
find_package(GTest QUIET)
if(GTest_FOUND)
  add_executable(gtest_bench gtest_cases.cpp)
  target_link_libraries(gtest_bench PRIVATE GTest::gtest)
  target_compile_features(gtest_bench PRIVATE cxx_std_23)

  # These are the peer's list of cases. Some fail on purpose.
  enable_testing()
  include(GoogleTest)
  gtest_discover_tests(gtest_bench)
endif()
