weft_test(layout
  SOURCES conformance_test.cpp incremental_test.cpp limits_test.cpp placement_test.cpp
  USES layout)
add_dependencies(layout_tests layout-conformance)
target_compile_definitions(layout_tests PRIVATE
  LAYOUT_CONFORMANCE="$<TARGET_FILE:layout-conformance>")
