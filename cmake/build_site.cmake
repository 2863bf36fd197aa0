# Builds `target` of the project at `source`, in `tree`, with a web `toolchain`. The tree is
# configured first if it has not been, with these `settings`.
cmake_minimum_required(VERSION 4.0)
include(${CMAKE_CURRENT_LIST_DIR}/full_advice.cmake)

# Its errors are always shown, and the rest only if `echo` is ECHO_OUTPUT_VARIABLE.
function(run_cmake echo)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} RESULT_VARIABLE failed
    OUTPUT_VARIABLE output ${echo} ERROR_VARIABLE errors ECHO_ERROR_VARIABLE)
  if(failed)
    _weft_advise_full(${target} ${toolchain} "${output}${errors}")
    cmake_language(EXIT 1)
  endif()
endfunction()

file(LOCK ${tree} DIRECTORY)
# These are meant for the native compiler.
foreach(variable CC CXX CFLAGS CXXFLAGS LDFLAGS)
  unset(ENV{${variable}})
endforeach()

file(READ ${settings} wanted)
set(applied "")
if(EXISTS ${tree}/settings.cmake)
  file(READ ${tree}/settings.cmake applied)
endif()
if(NOT applied STREQUAL wanted)
  # The cache would keep an option that the project no longer has.
  file(REMOVE ${tree}/settings.cmake ${tree}/CMakeCache.txt)
  run_cmake("" -S ${source} -B ${tree} -G ${generator} -C ${settings} --toolchain ${toolchain}
    --no-warn-unused-cli)
  file(COPY_FILE ${settings} ${tree}/settings.cmake)
endif()
run_cmake(ECHO_OUTPUT_VARIABLE --build ${tree} --target ${target})
