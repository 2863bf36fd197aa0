find_package(nlohmann_json 3.11 REQUIRED)

foreach(app sample_app fragile_app)
  add_executable(${app} ${app}.cpp)
  target_link_libraries(${app} PRIVATE weft::app)
  target_compile_options(${app} PRIVATE -O0)
  set_target_properties(${app} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()

weft_add_app(window_app SOURCES window_app.cpp TITLE [["Quotes"; #, $1 & \ é]])
target_compile_options(window_app PRIVATE -O0)
set_target_properties(window_app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

weft_test(app SOURCES desktop_test.cpp flags_test.cpp sweep_test.cpp USES workspace render)
target_link_libraries(app_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE SAMPLE_APP="$<TARGET_FILE:sample_app>"
  FRAGILE_APP="$<TARGET_FILE:fragile_app>" WINDOW_APP="$<TARGET_FILE:window_app>")
add_dependencies(app_tests fragile_app sample_app window_app)

# So that it is compiled and linted without a whole release build.
add_library(release_entry OBJECT ${PROJECT_SOURCE_DIR}/src/app/run_release.cpp)
target_link_libraries(release_entry PRIVATE weft::base)
