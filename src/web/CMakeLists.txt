weft_module(web SOURCES boundary.cpp USES view)

if(WEFT_PLATFORM STREQUAL "full")
  target_sources(weft_web PRIVATE system_full.cpp)
  # system_full.cpp has the entry point. Its imports come with the services' script, which the
  # executor loads for any module that has the port.
  target_link_options(weft_web INTERFACE -nostartfiles LINKER:--undefined=weft_deliver)
else()
  target_sources(weft_web PRIVATE stdio.cpp)
  # A page has none of these calls. Nothing defines their wrappers, so an app that makes one fails
  # to link, and not to load.
  foreach(call clock_time_get poll_oneoff random_get fd_prestat_get path_open)
    target_link_options(weft_web INTERFACE LINKER:--wrap=__wasi_${call})
  endforeach()
endif()
