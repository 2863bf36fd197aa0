weft_module(render
  SOURCES
    band.cpp crew.cpp damage.cpp display_list.cpp image.cpp kernels.cpp path.cpp path_data.cpp
    pixels.cpp plane.cpp raster.cpp)
# Only Highway's headers: its library spends 6 ms calibrating a timer whenever a program starts.
target_link_libraries(weft_render
  PRIVATE $<COMPILE_ONLY:PkgConfig::weft_highway> PkgConfig::weft_pictures)
# These spend their time in other libraries, so they may as well be small.
weft_keep_small(crew.cpp image.cpp path.cpp path_data.cpp)
# Highway includes kernels.cpp again for each instruction set.
target_include_directories(weft_render PRIVATE .)
# A fused multiply-add rounds differently, and only some instruction sets have one. Vector wrappers
# are of no use until they are inlined, so even a debugging build optimises them.
set_source_files_properties(kernels.cpp PROPERTIES
  COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno;$<$<CONFIG:Debug>:-O1>"
  SKIP_UNITY_BUILD_INCLUSION ON)
