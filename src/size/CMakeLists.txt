find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(weft_brotli REQUIRED IMPORTED_TARGET libbrotlienc)

weft_module(size
  SOURCES
    breakdown.cpp budget.cpp compress.cpp measure.cpp module.cpp module_layout.cpp outline.cpp
    owners.cpp print_comparison.cpp print_report.cpp program_layout.cpp report.cpp size.cpp
    table.cpp
  USES workshop)
# Its time goes on brotli, so optimising it would only slow the build.
set_target_properties(weft_size PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(weft_size PRIVATE -O0)
target_compile_definitions(weft_size PRIVATE ZLIB_CONST)
target_link_libraries(weft_size
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::weft_brotli ZLIB::ZLIB)
