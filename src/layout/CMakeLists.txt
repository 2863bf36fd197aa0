weft_module(layout SOURCES
  block.cpp box.cpp container.cpp flex.cpp flex_line.cpp grid.cpp grid_intrinsic.cpp
  grid_placement.cpp grid_tracks.cpp item.cpp memory.cpp out_of_flow.cpp pass.cpp)
# As one file it compiles in a third of the time, and the small steps of sizing are inlined.
set_target_properties(weft_layout PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(PROJECT_IS_TOP_LEVEL)
  find_package(pugixml REQUIRED)
  add_executable(layout-conformance
    conformance/attributes.cpp conformance/case.cpp conformance/main.cpp)
  target_link_libraries(layout-conformance PRIVATE weft::layout pugixml::pugixml)
  set_target_properties(layout-conformance PROPERTIES UNITY_BUILD ON)
endif()
