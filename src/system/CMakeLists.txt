weft_module(system
  SOURCES
    assets.cpp curl.cpp disk.cpp files.cpp http.cpp launcher.cpp listing.cpp locale.cpp logs.cpp
    loop.cpp native_port.cpp network.cpp outgoing.cpp pool.cpp refusal.cpp requests.cpp storage.cpp
    storage_file.cpp timers.cpp transfer.cpp
  USES services)
# libcurl is loaded on first use, so only its headers are wanted here.
target_link_libraries(weft_system PRIVATE $<COMPILE_ONLY:PkgConfig::weft_curl> ${CMAKE_DL_LIBS})
