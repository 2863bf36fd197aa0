add_library(view_rig STATIC rig.cpp)
target_link_libraries(view_rig PUBLIC weft::document GTest::gtest)
target_compile_options(view_rig PRIVATE -O0)

weft_test(view
  SOURCES
    boundary_test.cpp collections_test.cpp elements_test.cpp events_test.cpp failure_test.cpp
    fields_test.cpp model_test.cpp mount_test.cpp regions_test.cpp rows_test.cpp
  USES heap_meter)
target_link_libraries(view_tests PRIVATE view_rig)
