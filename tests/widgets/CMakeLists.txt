weft_test(widgets SOURCES controls_test.cpp form_test.cpp script_test.cpp theme_test.cpp USES widgets)
target_link_libraries(widgets_tests PRIVATE view_rig)
