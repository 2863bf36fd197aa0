# Makes the executable <name> a native program: for specs and a window, or for shipping.
function(_weft_add_program name title hosts)
  if("desktop" IN_LIST hosts)
    # As escapes, any title passes through CMake, the shell and the compiler unchanged.
    string(HEX "${title}" title)
    string(REGEX REPLACE ".." "\\\\x\\0" title "${title}")
    target_compile_definitions(${name} PRIVATE
      WEFT_DESKTOP_NAME="${name}" WEFT_DESKTOP_TITLE="${title}")
  endif()

  if(WEFT_DEVELOPMENT)
    if("desktop" IN_LIST hosts AND TARGET weft::desktop_host)
      add_dependencies(${name} weft::desktop_host)
      set_property(TARGET ${name} APPEND PROPERTY BUILD_RPATH $<TARGET_FILE_DIR:weft::desktop_host>)
    endif()
  elseif(NOT "desktop" IN_LIST hosts)
    # With neither a window nor specs, it would have nothing to do.
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  elseif(WEFT_DESKTOP_LACKS OR NOT TARGET weft::desktop)
    # An error only for whoever builds it: the app's site needs none of this.
    add_custom_target(${name}.libraries VERBATIM
      COMMAND ${CMAKE_COMMAND} -E echo
        "error: a desktop program needs GTK and more. 'weft doctor' says what to install."
      COMMAND ${CMAKE_COMMAND} -E false)
    add_dependencies(${name} ${name}.libraries)
  else()
    _weft_link_for_shipping(${name})
  endif()
endfunction()

option(WEFT_STATIC_RUNTIME "Let shipped programs run where the compiler's C++ runtime is not" ON)

function(_weft_link_for_shipping name)
  set_target_properties(${name} PROPERTIES
    INTERPROCEDURAL_OPTIMIZATION ON INTERPROCEDURAL_OPTIMIZATION_DEBUG OFF)
  # The code is made as it is linked, and only then is some of it found to be unused.
  target_link_options(${name} PRIVATE -ffunction-sections -fdata-sections
    LINKER:--gc-sections,--hash-style=gnu,-z,pack-relative-relocs)
  if(WEFT_STATIC_RUNTIME)
    # Hidden, since one of GTK's libraries may bring the system's own runtime into the process.
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
  endif()
endfunction()
