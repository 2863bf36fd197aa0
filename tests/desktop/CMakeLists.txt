find_package(PkgConfig REQUIRED)
pkg_check_modules(xfixes REQUIRED IMPORTED_TARGET xfixes x11)

weft_test(desktop SOURCES access_test.cpp host_test.cpp USES desktop widgets)
target_include_directories(desktop_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/desktop)
target_link_libraries(desktop_tests PRIVATE PkgConfig::weft_gtk)

add_executable(window_probe probe.cpp)
target_link_libraries(window_probe PRIVATE weft::desktop weft::widgets)

add_executable(window_neighbour neighbour.cpp)
target_link_libraries(window_neighbour PRIVATE weft::base PkgConfig::weft_gtk PkgConfig::xfixes)

foreach(program IN ITEMS window_probe window_neighbour)
  target_compile_options(${program} PRIVATE -O0)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()
