if(WASI)
  weft_module(app SOURCES run_web.cpp USES web)
  return()
endif()

if(NOT WEFT_DEVELOPMENT)
  weft_module(app SOURCES run_release.cpp USES desktop)
  target_link_options(weft_app INTERFACE LINKER:--gc-sections)
  return()
endif()

# A development program loads the desktop host on first use, so that a headless run loads neither
# GTK nor Pango. There must be one runtime, so the program holds all of these modules, and the
# library takes them from there.
set(in_program base reactive services view editing document document_driver)
list(TRANSFORM in_program PREPEND weft_)
list(JOIN in_program "," archives)

weft_module(app SOURCES flags.cpp fork_server.cpp load_desktop_host.cpp run_development.cpp
  USES headless)
target_link_libraries(weft_app
  PUBLIC "$<LINK_LIBRARY:WHOLE_ARCHIVE,${archives}>" PRIVATE ${CMAKE_DL_LIBS})
# The older kind of search path holds even when a sanitizer calls `dlopen` for the program.
target_link_options(weft_app INTERFACE LINKER:--export-dynamic,--disable-new-dtags)
target_compile_definitions(weft_app PRIVATE
  WEFT_DESKTOP_HOST="$<TARGET_FILE_NAME:weft_desktop_host>")

add_library(weft_desktop_host MODULE EXCLUDE_FROM_ALL desktop_host.cpp)
target_link_libraries(weft_desktop_host PRIVATE weft::desktop weft::desktop_driver)
# A symbol that the program lacks is then an error as the library loads, and not at its first call.
target_link_options(weft_desktop_host PRIVATE LINKER:-z,now)
# This way of linking an archive only names it to the linker, which takes nothing from it.
set(CMAKE_LINK_LIBRARY_USING_left_to_program "LINKER:--exclude-libs=<LIBRARY>")
set(CMAKE_LINK_LIBRARY_USING_left_to_program_SUPPORTED ON)
set_target_properties(weft_desktop_host PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  LINK_LIBRARY_OVERRIDE "left_to_program,weft_spec,${archives}")
