find_package(LibArchive 3.6 REQUIRED)
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto)

weft_module(bundle USES size SOURCES
  archive.cpp bundle.cpp contents.cpp debian.cpp launcher.cpp output.cpp packages.cpp
  program.cpp renaming.cpp site.cpp tools.cpp urls.cpp)
target_link_libraries(weft_bundle PRIVATE LibArchive::LibArchive OpenSSL::Crypto)
# Its time goes on compression and on other programs, so optimising it would only slow the build.
target_compile_options(weft_bundle PRIVATE -O0)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(CONFIGURE OUTPUT licence.inc CONTENT "R\"licence(@licence@)licence\"\n" @ONLY)
target_include_directories(weft_bundle PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
