find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

include(${PROJECT_SOURCE_DIR}/cmake/join_modules.cmake)
_weft_join_modules(client web/client/style.js web/client/overlay.js web/client/crash.js
  web/client/main.js)
file(CONFIGURE OUTPUT client.inc @ONLY
  CONTENT "R\"weft_client((() => {'use strict';@client@})())weft_client\"\n")

weft_module(devserver
  SOURCES
    develop.cpp window.cpp
    build/builder.cpp build/failure.cpp build/inputs.cpp build/loop_guard.cpp
    build/watcher.cpp
    web/browser.cpp web/listener.cpp web/proxy.cpp web/site.cpp web/socket.cpp web/symbols.cpp
    web/tabs.cpp
  USES workshop)
# Its libraries' headers are slow to optimise, and it spends its time waiting for compilers.
set_target_properties(weft_devserver PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(weft_devserver PRIVATE -O0)
target_include_directories(weft_devserver PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(weft_devserver
  PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::httplib)
