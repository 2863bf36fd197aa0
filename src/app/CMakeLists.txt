if(WEFT_WEB)
  weft_module(app SOURCES run_web.cpp USES web)
  return()
endif()

if(NOT WEFT_DEVELOPMENT)
  if(WEFT_DESKTOP_LACKS)
    # So that a project can still be configured, and its sites built.
    weft_module(app USES view)
  else()
    weft_module(app SOURCES run_release.cpp USES desktop)
  endif()
  return()
endif()

# A development program loads the desktop host on first use, so that a headless run loads neither
# GTK nor Pango. There must be one runtime, so the program holds all of these modules, and the
# library takes them from there.
set(in_program base reactive services view editing document document_driver)
list(JOIN in_program ",weft::" whole)
list(JOIN in_program ",weft_" left)

weft_module(app SOURCES flags.cpp fork_server.cpp load_desktop_host.cpp run_development.cpp
  USES headless)
target_link_libraries(weft_app
  PUBLIC "$<LINK_LIBRARY:WHOLE_ARCHIVE,weft::${whole}>" PRIVATE ${CMAKE_DL_LIBS})
# The older kind of search path holds even when a sanitizer calls `dlopen` for the program.
target_link_options(weft_app INTERFACE LINKER:--export-dynamic,--disable-new-dtags)
target_compile_definitions(weft_app PRIVATE WEFT_DESKTOP_HOST="libweft_desktop_host.so"
  WEFT_DESKTOP_LACKS="${WEFT_DESKTOP_LACKS}")
if(WEFT_DESKTOP_LACKS)
  return()
endif()

add_library(weft_desktop_host MODULE desktop_host.cpp)
weft_export(desktop_host)
target_link_libraries(weft_desktop_host PRIVATE weft::desktop_driver weft::inspector)
# A symbol that the program lacks is then an error as the library loads, and not at its first call.
target_link_options(weft_desktop_host PRIVATE LINKER:-z,now)
# This way of linking an archive only names it to the linker, which takes nothing from it.
set(CMAKE_LINK_LIBRARY_USING_left_to_program "LINKER:--exclude-libs=<LIBRARY>")
set(CMAKE_LINK_LIBRARY_USING_left_to_program_SUPPORTED ON)
set_target_properties(weft_desktop_host PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  LINK_LIBRARY_OVERRIDE "left_to_program,weft_spec,weft_${left}")
