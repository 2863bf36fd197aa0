# Builds `target` of the project at `source`, in `tree`, with a web `toolchain`. The tree is
# configured first if it has not been, with these `settings`.
cmake_minimum_required(VERSION 4.0)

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
  file(REMOVE ${tree}/settings.cmake)
  execute_process(RESULT_VARIABLE failed OUTPUT_QUIET
    COMMAND ${CMAKE_COMMAND} -S ${source} -B ${tree} -G ${generator} -C ${settings}
      --toolchain ${toolchain} --no-warn-unused-cli)
  if(failed)
    cmake_language(EXIT 1)
  endif()
  file(COPY_FILE ${settings} ${tree}/settings.cmake)
endif()

execute_process(COMMAND ${CMAKE_COMMAND} --build ${tree} --target ${target} RESULT_VARIABLE failed)
if(failed)
  # The compiler has said why.
  cmake_language(EXIT 1)
endif()
