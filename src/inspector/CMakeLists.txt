if(NOT WEFT_WEB)
  weft_module(inspector SOURCES desktop.cpp details.cpp panel.cpp style_text.cpp
    USES desktop widgets)
  return()
endif()

# A site of its own, which each development site holds a copy of. So an app links none of it.
set(site ${PROJECT_BINARY_DIR}/lib/weft/${WEFT_VARIANT}/inspector)
add_executable(weft_inspector details.cpp panel.cpp web.cpp)
target_link_libraries(weft_inspector PRIVATE weft::web weft::widgets)
target_link_options(weft_inspector PRIVATE --for-linker=--strip-debug)
_weft_add_site(weft_inspector ${site} Inspector "" ${CMAKE_CURRENT_SOURCE_DIR}/page.js "")
set_property(GLOBAL PROPERTY weft_inspector_site ${site})
if(PROJECT_IS_TOP_LEVEL)
  install(DIRECTORY ${site} DESTINATION lib/weft/${WEFT_VARIANT})
endif()
