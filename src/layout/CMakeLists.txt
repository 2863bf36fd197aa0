weft_module(layout SOURCES
  block.cpp box.cpp container.cpp flex.cpp flex_line.cpp grid.cpp grid_intrinsic.cpp
  grid_placement.cpp grid_tracks.cpp item.cpp memory.cpp out_of_flow.cpp pass.cpp)
# One file, so that the small steps of sizing are inlined into the algorithms.
set_target_properties(weft_layout PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

if(PROJECT_IS_TOP_LEVEL)
  find_package(pugixml QUIET)
endif()
if(pugixml_FOUND)
  add_executable(layout-conformance
    conformance/attributes.cpp conformance/case.cpp conformance/main.cpp)
  target_link_libraries(layout-conformance PRIVATE weft::layout pugixml::pugixml)
endif()
