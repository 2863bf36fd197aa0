find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(OpenSSL 3 REQUIRED)

weft_test(system
  SOURCES app.cpp files_test.cpp http_test.cpp links_test.cpp locale_test.cpp loop_test.cpp
    server.cpp storage_test.cpp
  USES system)
target_link_libraries(system_tests PRIVATE PkgConfig::httplib OpenSSL::Crypto)
