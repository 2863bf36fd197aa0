target_sources(weft_runner PRIVATE ctest.cpp environment.cpp listing.cpp pattern.cpp)
