find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(weft_brotli REQUIRED IMPORTED_TARGET libbrotlienc)

weft_module(size SOURCES compress.cpp USES workshop)
target_compile_definitions(weft_size PRIVATE ZLIB_CONST)
target_link_libraries(weft_size PRIVATE PkgConfig::weft_brotli ZLIB::ZLIB)
