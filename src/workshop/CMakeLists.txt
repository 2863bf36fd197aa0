weft_module(workshop
  SOURCES app_names.cpp build.cpp build_tree.cpp doctor.cpp machine.cpp new_project.cpp remedy.cpp
    staleness.cpp
  USES runner)

# `weft new` carries the starter's files within it.
block()
  set(entries "")
  foreach(name .clangd .gitignore CMakeLists.txt CMakePresets.json README.md assets/icon.svg main.cpp
      specs/greeting.scm weft.toml)
    set(file ${PROJECT_SOURCE_DIR}/starter/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"weft_file(${text})weft_file\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT starter_files.inc CONTENT "@entries@" @ONLY)
endblock()
target_include_directories(weft_workshop PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# `weft doctor` asks for the libraries that a build does.
block()
  file(STRINGS ${PROJECT_SOURCE_DIR}/cmake/desktop_libraries.cmake libraries REGEX "^ *set\\(weft_")
  list(TRANSFORM libraries REPLACE "^ *set\\([a-z_]+ (.*)\\)$" "\\1")
  list(JOIN libraries " " libraries)
  target_compile_definitions(weft_workshop PRIVATE WEFT_DESKTOP_LIBRARIES="${libraries}")
endblock()
