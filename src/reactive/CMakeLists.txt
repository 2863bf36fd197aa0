weft_module(reactive SOURCES
  fields.cpp handles.cpp ownership.cpp propagation.cpp scheduler.cpp scope.cpp selector.cpp
  thread.cpp)
if(NOT WEFT_PLATFORM STREQUAL "small")
  target_sources(weft_reactive PRIVATE failure.cpp recovery.cpp)
endif()
if(WEFT_DEVELOPMENT)
  target_sources(weft_reactive PRIVATE sources.cpp)
endif()
