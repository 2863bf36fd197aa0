weft_test(widgets USES widgets SOURCES
  content_test.cpp controls_test.cpp form_test.cpp geometry_test.cpp script_test.cpp theme_test.cpp)
target_link_libraries(widgets_tests PRIVATE view_rig)
